import * as z from 'zod';
import { defineCollection } from '@/lib/platform/records/collection';
import { idSchema } from '@/lib/shared/validate';
import { answerSchema } from './schema';

export const answers = defineCollection({
  name: 'answers',
  schema: answerSchema,
  queries: {
    onDate: { equal: ['event', 'date'] },
    following: { equal: ['event', 'once'] },
    ofEvent: { equal: ['event'], order: ['endKey', 'asc'] },
    ofMember: { equal: ['uid'], order: ['endKey', 'asc'] },
    waiting: { equal: ['waiting'], order: ['endKey', 'asc'] },
    due: { order: ['dueKey', 'asc'] },
  },
  personal: [
    {
      by: 'uid',
      export: 'gatherings',
      erase: 'delete',
      view: ({ title, date, guests, waiting, at, told }) => ({
        title,
        date,
        guests,
        waiting,
        at,
        told,
      }),
    },
  ],
});

/** Who made an event, under its id. It is apart from the event, all of which is public. */
export const organisers = defineCollection({
  name: 'organisers',
  schema: z.object({ id: idSchema, uid: idSchema, at: z.number() }),
  personal: [{ by: 'uid', export: 'eventsOrganised', erase: 'delete' }],
});
