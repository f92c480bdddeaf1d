import 'server-only';
import * as z from 'zod';
import { defineNotice } from '@/lib/platform/notices/kind';
import { routes } from '@/lib/shared/routes';

export const newcomerNotice = defineNotice({
  name: 'newcomer',
  label: 'A newcomer is waiting for approval',
  role: 'admin',
  usual: 'push',
  schema: z.null(),
  word: async (_data, _reader, newcomer) =>
    newcomer && {
      title: `${newcomer.displayName} asked to join`,
      href: routes.members,
      seen: newcomer.status !== 'pending',
    },
});
