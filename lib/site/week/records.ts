import * as z from 'zod';
import { defineNode } from '@/lib/platform/records/node';

/** `weeklyLetter/last`: the latest day whose letter was begun or let pass. A restore must not turn that back. */
export const weeklyLetter = defineNode({
  name: 'weeklyLetter',
  schema: z.iso.date(),
  personal: 'none',
  passing: true,
});
