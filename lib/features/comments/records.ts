import * as z from 'zod';
import { defineCounter } from '@/lib/platform/rate-limit/server';
import { defineCollection } from '@/lib/platform/records/collection';
import { idSchema } from '@/lib/shared/validate';
import { COMMENT_LIMITS } from './limits';
import { commentSchema } from './schema';

const order = ['sortKey', 'asc'] as const;

export const comments = defineCollection({
  name: 'comments',
  schema: commentSchema,
  queries: {
    all: { equal: ['discussion'], order },
    chosen: { equal: ['discussion', 'public'], order },
    changed: { order: ['changedKey', 'asc'] },
    every: { order },
    inThread: { equal: ['discussion', 'thread'], order },
  },
  personal: [
    {
      by: 'uid',
      export: 'comments',
      view: ({ discussion, thread, root, changedKey, ...own }) => own,
      erase: 'delete',
    },
  ],
});

/** One for each post that has had a comment, or been closed to them. */
export const discussions = defineCollection({
  name: 'discussions',
  schema: z.object({
    id: idSchema,
    post: idSchema,
    closed: z.boolean().catch(false),
  }),
  queries: { all: { order }, of: { equal: ['post'] } },
  personal: 'none',
});

export const commentTurns = defineCounter({
  name: 'comments',
  perHour: COMMENT_LIMITS.perHour,
  allows: 'write # comments',
  personal: [{ by: '.key', export: 'rateLimits/comments', erase: 'delete' }],
});

export const changeTurns = defineCounter({
  name: 'commentChanges',
  perHour: COMMENT_LIMITS.changesPerHour,
  allows: 'make # changes to comments',
  personal: [
    { by: '.key', export: 'rateLimits/commentChanges', erase: 'delete' },
  ],
});
