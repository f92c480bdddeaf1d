import { defineNode } from '@/lib/platform/records/node';
import { progressSchema, turnSchema } from './schema';

// A restore must not turn these back, since what has been sent stays sent.

export const mailings = defineNode({
  name: 'mailings',
  schema: progressSchema,
  personal: 'none',
  passing: true,
});

export const mailingTurns = defineNode({
  name: 'mailingTurns',
  schema: turnSchema,
  indexes: ['dueKey'],
  personal: [{ by: 'uid', export: false, erase: 'delete' }],
  passing: true,
});
