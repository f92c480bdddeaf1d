import * as z from 'zod';
import { defineCounter } from '@/lib/platform/rate-limit/server';
import { defineNode } from '@/lib/platform/records/node';
import {
  ACTIVE,
  allow,
  atMost,
  either,
  orderedBy,
  OWN,
} from '@/lib/platform/records/rules';
import { LIMITS } from '@/lib/shared/limits';
import { SORT_KEY_PATTERN } from '@/lib/shared/time/sort-key';
import { idSchema } from '@/lib/shared/validate';
import { postSchema } from './post';
import { indexRemovals, slugRemoval } from './post-index';

export const blogPosts = defineNode({
  name: 'blogPosts',
  schema: postSchema,
  indexes: ['sortKey', 'authorKey', 'imageUrl'],
  rules: {
    // Firebase is known to judge a query's bounds only by equality, so the server reads the older pages.
    '.read': allow(
      ACTIVE,
      orderedBy('authorKey'),
      "query.startAt === auth.uid + '/'",
      "query.endAt === auth.uid + '/~'",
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
      '.indexOn': ['updatedAt', 'publishAt', 'imageUrl'],
      '.read': allow(
        OWN,
        ACTIVE,
        either(orderedBy('updatedAt'), orderedBy('publishAt')),
        atMost(LIMITS.draftList, 'Last'),
      ),
    },
  },
  personal: [{ by: '.key', export: 'blogDrafts', erase: 'delete' }],
});

/** `{uid}:{post}:{number}`: what a post or draft held before a save. */
export const postVersions = defineNode({
  name: 'postVersions',
  schema: postSchema,
  personal: [{ by: 'authorId', export: 'earlierVersions', erase: 'delete' }],
});

/** `{uid}/{folder}:{upload}:{post}`, holding the post's id: each picture and recording that a post has had. */
export const postUploads = defineNode({
  name: 'postUploads',
  schema: idSchema,
  depth: 2,
  rules: { $uid: { '.indexOn': '.value' } },
  personal: [{ by: '.key', export: false, erase: 'delete' }],
});

/** Posts that are drafts again. Their ids have been public, and nobody else may take one meanwhile. */
export const withdrawnPosts = defineNode({
  name: 'withdrawnPosts',
  schema: z.object({ authorId: idSchema }),
  personal: [{ by: 'authorId', export: false, erase: 'delete' }],
});

/** By the hash of an address whose post was deleted or withdrawn. No other post is given it. */
export const retiredSlugs = defineNode({
  name: 'retiredSlugs',
  schema: z.literal(true),
  personal: 'none',
});

// The indexes go with their post.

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
    topics: z.array(z.string()).catch([]),
  }),
  indexes: ['writtenAt'],
  // Format 1 could leave a post a second address, which the post does not name.
  personal: [
    {
      by: 'authorId',
      export: false,
      erase: 'delete',
      also: ({ id }) => slugRemoval(id),
    },
  ],
});

/** `{topic's key}:{sort key}`, for published posts alone. */
export const topicPosts = defineNode({
  name: 'topicPosts',
  schema: z.object({
    post: idSchema,
    name: z.string(),
    sortKey: z.string().regex(SORT_KEY_PATTERN),
  }),
  indexes: ['sortKey'],
  personal: 'none',
});

/** By sort key: the published posts that have a recording. */
export const recordedPosts = defineNode({
  name: 'recordedPosts',
  schema: z.object({ post: idSchema }),
  personal: 'none',
});

export const postTurns = defineCounter({
  name: 'posts',
  perHour: LIMITS.postsPerHour,
  allows: 'write # posts',
  personal: [{ by: '.key', export: 'rateLimits/posts', erase: 'delete' }],
});

export const editTurns = defineCounter({
  name: 'postEdits',
  perHour: LIMITS.postEditsPerHour,
  allows: 'save # changes to your posts and drafts',
  personal: [{ by: '.key', export: 'rateLimits/postEdits', erase: 'delete' }],
});
