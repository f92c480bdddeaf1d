import * as z from 'zod';
import { defineNode } from '@/lib/platform/records/node';
import { NOBODY } from '@/lib/platform/records/personal';
import { idSchema } from '@/lib/shared/validate';

export const wordpressAuthors = defineNode({
  name: 'wordpressAuthors',
  schema: z.object({
    id: z.string(),
    name: z.string(),
    site: z.string().catch(''),
    /** Makes their posts' ids the same at each try, and yet not to be guessed. */
    secret: z.string(),
    member: idSchema.nullable().catch(null),
    unfinished: z.boolean().catch(false),
  }),
  personal: [{ by: 'member', export: false, erase: 'delete' }],
});

/** Every post that has been imported. It outlasts the post, so that a second run does not bring that back. */
export const wordpressPosts = defineNode({
  name: 'wordpressPosts',
  schema: z.object({
    id: z.string(),
    post: idSchema,
    author: idSchema,
    /** The post's `authorId`: a member, or its author's stand-in. */
    holder: idSchema,
    version: z.string(),
    /** A digest of the post as the import left it. */
    written: z.string(),
    missing: z.number().catch(0),
    /** Its author again, if it came in unpublished and no member has it. */
    waiting: z.string().nullable().catch(null),
  }),
  indexes: ['author', 'waiting'],
  personal: [
    { by: 'holder', export: false, erase: () => ({ holder: NOBODY }) },
  ],
});

/** Likewise for every page. */
export const wordpressPages = defineNode({
  name: 'wordpressPages',
  schema: z.object({
    /** What it is called here, once its draft is published. */
    name: idSchema,
    version: z.string(),
    missing: z.number().catch(0),
  }),
  personal: 'none',
});

/** What each of the old site's pictures became. Every holder's copy has the same id and name. */
export const wordpressPictures = defineNode({
  name: 'wordpressPictures',
  schema: z.object({
    upload: idSchema,
    name: z.string(),
    width: z.number(),
    height: z.number(),
  }),
  personal: 'none',
});

/** By the digest of a path on the old site: a key of `wordpressPosts` or `wordpressPages`. */
export const oldAddresses = defineNode({
  name: 'oldAddresses',
  schema: idSchema,
  personal: 'none',
});
