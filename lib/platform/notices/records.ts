import * as z from 'zod';
import { defineCollection } from '@/lib/platform/records/collection';
import { defineNode } from '@/lib/platform/records/node';
import { choicesSchema, noticeSchema } from './schema';

export const notices = defineCollection({
  name: 'notices',
  schema: noticeSchema,
  queries: {
    of: { equal: ['to'], order: ['sortKey', 'desc'] },
    unread: { equal: ['to', 'unread'], order: ['sortKey', 'desc'] },
    topic: { equal: ['topic'] },
    oldest: { order: ['sortKey', 'asc'] },
    due: { order: ['dueKey', 'asc'] },
    dueTo: { equal: ['to'], order: ['dueKey', 'asc'] },
    stuck: { equal: ['stuck'] },
  },
  personal: [
    {
      by: 'to',
      export: 'notices',
      // Whom it is about may be a secret from its reader.
      view: ({ id, kind, at, unread }) => ({ id, kind, at, unread }),
      erase: 'delete',
    },
    { by: 'about', export: false, erase: 'delete' },
  ],
});

export const noticeChoices = defineNode({
  name: 'noticeChoices',
  schema: choicesSchema,
  personal: [{ by: '.key', export: 'noticeChoices', erase: 'delete' }],
});

/** `signingKeys/stop` signs the links that stop emails. It is backed up, so that they outlast a restore. */
export const signingKeys = defineNode({
  name: 'signingKeys',
  schema: z.string().min(32),
  personal: 'none',
});
