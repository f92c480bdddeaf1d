import 'server-only';
import * as z from 'zod';
import { defineNotice } from '@/lib/platform/notices/kind';
import { routes } from '@/lib/shared/routes';
import { KINDS } from './kinds';
import { reports } from './records';

export const reportNotice = defineNotice({
  name: 'report',
  label: 'A member reports something',
  role: 'admin',
  usual: 'push',
  schema: z.string(),
  subject: (id) => id,
  async word(id) {
    const report = await reports.read(id);
    return (
      report && {
        title: `A member reported a ${KINDS[report.kind]}`,
        href: routes.reports,
      }
    );
  },
});
