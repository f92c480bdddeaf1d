import * as z from 'zod';
import { defineCounter } from '@/lib/platform/rate-limit/server';
import { defineNode } from '@/lib/platform/records/node';
import {
  ACTIVE,
  allow,
  atMost,
  orderedBy,
  OWN,
} from '@/lib/platform/records/rules';
import { LIMITS } from '@/lib/shared/limits';
import { idSchema } from '@/lib/shared/validate';
import { postSchema } from './post';
import { indexRemovals } from './post-index';

export const blogPosts = defineNode({
  name: 'blogPosts',
  schema: postSchema,
  indexes: ['sortKey', 'authorKey'],
  rules: {
    '.read': allow(
      ACTIVE,
      orderedBy('authorKey'),
      "query.startAt === auth.uid + '/'",
      "query.endAt >= auth.uid + '/'",
      "query.endAt <= auth.uid + '/~'",
      atMost(LIMITS.postPage + 1, 'Last'),
    ),
  },
  personal: [
    { by: 'authorId', export: 'posts', erase: 'delete', also: indexRemovals },
  ],
});

/** `{uid}/{id}`. */
export const blogDrafts = defineNode({
  name: 'blogDrafts',
  schema: postSchema,
  depth: 2,
  rules: {
    $uid: {
      '.indexOn': ['updatedAt'],
      '.read': allow(
        OWN,
        ACTIVE,
        orderedBy('updatedAt'),
        atMost(LIMITS.draftList, 'Last'),
      ),
    },
  },
  personal: [{ by: '.key', export: 'blogDrafts', erase: 'delete' }],
});

// The two indexes go with their post.

export const postSlugs = defineNode({
  name: 'postSlugs',
  schema: z.object({
    id: z.string(),
    post: idSchema,
    authorId: z
      .union([idSchema, z.literal('')])
      .optional()
      .catch(''),
    modified: z.string().optional().catch(undefined),
  }),
  personal: 'none',
});

/** `{word}/{post}`: how much the word has to do with the post. */
export const postWords = defineNode({
  name: 'postWords',
  schema: z.number(),
  depth: 2,
  rules: { $word: { '.indexOn': '.value' } },
  personal: 'none',
});

export const postTurns = defineCounter({
  name: 'posts',
  perHour: LIMITS.postsPerHour,
  allows: 'write # posts',
  personal: [{ by: '.key', export: 'rateLimits/posts', erase: 'delete' }],
});
