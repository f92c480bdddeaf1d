import * as z from 'zod';
import type { Picture } from '@/lib/features/pictures/picture';
import { pictureSchema } from '@/lib/features/pictures/schema';
import { isTooIntricate } from '@/lib/platform/prose/bounds';
import { LIMITS } from '@/lib/shared/limits';
import {
  idSchema,
  lineSchema,
  proseSchema,
  textSchema,
} from '@/lib/shared/validate';

/** How many posts or pictures one request may ask about. */
const BATCH = 100;
export const MOST_ADDRESSES = 100;

export const batchesOf = <T>(all: T[]): T[][] =>
  Array.from({ length: Math.ceil(all.length / BATCH) }, (_, at) =>
    all.slice(at * BATCH, (at + 1) * BATCH),
  );

const batchOf = <T extends z.ZodType>(each: T): z.ZodArray<T> =>
  z.array(each).max(BATCH);

const sourceSchema = z.strictObject({
  /** Names the post in every export of its site. */
  key: idSchema,
  /** Changes when the post does, in the file. */
  version: idSchema,
});

export type Source = z.output<typeof sourceSchema>;

export const planQuerySchema = z.strictObject({ posts: batchOf(sourceSchema) });

export const beginningSchema = z.strictObject({
  site: textSchema('The old site’s address', LIMITS.link),
  authors: z
    .array(
      z.strictObject({
        id: idSchema.max(100),
        name: lineSchema('An author’s name', LIMITS.displayName),
      }),
    )
    .max(LIMITS.importAuthors),
});

export type Beginning = z.output<typeof beginningSchema>;

export const arrivalSchema = z
  .strictObject({
    version: idSchema,
    author: idSchema,
    title: lineSchema('Title', LIMITS.title),
    content: proseSchema('Content', LIMITS.importedPost).min(1),
    markdown: z.boolean(),
    picture: pictureSchema.nullable(),
    alt: textSchema('The picture’s description', LIMITS.pictureAlt),
    topics: z.array(textSchema('A topic', LIMITS.topic)).max(LIMITS.topics),
    state: z.enum(['published', 'scheduled', 'draft']),
    date: z.union([z.iso.datetime(), z.iso.date()]).nullable(),
    /** The words wanted for its address. */
    slug: textSchema('The address', LIMITS.title),
    /** Its paths on the old site. */
    addresses: z.array(z.string().max(2000)).max(MOST_ADDRESSES),
    /** How many of its pictures it comes without. */
    missing: z.int().min(0),
    /** It is a page, and not a post. */
    page: z
      .strictObject({
        description: textSchema('Description', LIMITS.pageDescription),
      })
      .optional(),
  })
  .refine(
    ({ markdown, content }) => !markdown || !isTooIntricate(content),
    'This has too many lines, lists or marks to format.',
  );

export type Arrival = z.output<typeof arrivalSchema>;

export const pictureQuerySchema = z.strictObject({ keys: batchOf(idSchema) });

export const givingSchema = z.strictObject({
  /** Null puts the posts back under their author's own name. */
  member: idSchema.nullable(),
  after: idSchema.optional(),
});

export type Giving = z.output<typeof givingSchema>;

export interface Given {
  /** How many posts changed hands in this step. */
  given: number;
  /** How many stay with a member who has changed them. */
  kept: number;
  /** Send this as `after`, until it is null. */
  next: string | null;
}

/** `lacking` and `edited` both came without some pictures. Only the first can still be given them. */
export type Standing =
  'new' | 'present' | 'lacking' | 'edited' | 'different' | 'deleted';

export type Outcome = Exclude<Standing, 'new'> | 'imported' | 'completed';

/** What an import asks of this site. The screen reaches it through the API, and the command directly. */
export interface Destination {
  standings(posts: Source[]): Promise<Standing[]>;
  begin(beginning: Beginning): Promise<unknown>;
  give(author: string, giving: Giving): Promise<Given>;
  storedPictures(author: string, keys: string[]): Promise<(Picture | null)[]>;
  addPicture(author: string, key: string, file: File): Promise<Picture>;
  addPost(key: string, arrival: Arrival): Promise<Outcome>;
}

/** An author of the old site, as an administrator sees them. */
export interface AuthorRow {
  id: string;
  name: string;
  site: string;
  member: { uid: string; name: string } | null;
  /** Their posts were being given, and some may not have moved yet. */
  unfinished: boolean;
  /** The titles of a few posts that are not public and that no member has. */
  waiting: string[];
  moreWaiting: boolean;
}
