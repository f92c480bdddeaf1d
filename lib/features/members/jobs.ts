import 'server-only';
import * as z from 'zod';
import { defineNotice } from '@/lib/platform/notices/kind';
import { routes } from '@/lib/shared/routes';

export const approvedNotice = defineNotice({
  name: 'approved',
  label: 'My membership is approved',
  // Whoever can choose has had it already.
  offeredTo: async () => false,
  usual: 'email',
  urgent: true,
  schema: z.null(),
  word: async () => ({
    title: 'Your membership is approved',
    detail: 'Welcome. All that the site has for members is now open to you.',
    href: routes.week,
  }),
});
