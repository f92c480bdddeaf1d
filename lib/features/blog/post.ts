import * as z from 'zod/mini';
import { type Picture, pictureFrom } from '@/lib/features/pictures/picture';
import {
  type Recording,
  recordingSchema,
} from '@/lib/features/recordings/recording';
import { stallsTheParser } from '@/lib/platform/prose/bounds';
import { LIMITS } from '@/lib/shared/limits';
import type { Paged } from '@/lib/shared/paging';
import { visible } from '@/lib/shared/text/fold';
import { readStoredDate } from '@/lib/shared/time/stored-date';
import { tidyTopics } from './topics';

const UNKNOWN_AUTHOR = 'Unknown Author';

const WORDS_A_MINUTE = 220;

/** What an author writes. */
export interface Writing {
  title: string;
  content: string;
  /** Posts from before this site are plain, so they read exactly as they were typed. */
  markdown: boolean;
  picture: Picture | null;
  alt: string;
  /** Their names, as the author spelt them. */
  topics: string[];
  recording: Recording | null;
}

export interface Post extends Writing {
  id: string;
  /** Empty for a draft. */
  slug: string;
  /** Of a draft that was once published: the address that it will have again. */
  keptSlug: string;
  authorId: string;
  authorName: string;
  /** ISO 8601: a moment, or a day alone. */
  date: string | null;
  sortKey: string;
  /** When it was last saved here, or 0. */
  updatedAt: number;
  /** Names the form that last saved it. */
  editor: string;
  /** Of a scheduled draft: when it is to appear, in ISO 8601. */
  publishAt: string | null;
  /** Why it did not appear then, if it will not be tried again. */
  missed: string;
  /** Of a draft: it is to be emailed when it is published. */
  emailIt?: true;
  /** Empty for a post that was last saved before these were stored. See `excerptOf`. */
  excerpt: string;
}

/** What a post held before a later save. */
export interface Version extends Writing {
  number: number;
  /** 0 if nobody knows. */
  savedAt: number;
}

const text = z.catch(z.string(), '');
const words = z.catch(
  z.pipe(z.union([z.string(), z.number()]), z.transform(String)),
  '',
);

/** `blogPosts/{id}` and `blogDrafts/{uid}/{id}`. */
export const postSchema = z.pipe(
  z.looseObject({
    id: z.string(),
    title: words,
    content: words,
    authorId: z.catch(z.string().check(z.regex(/^[\w-]{1,128}$/)), ''),
    authorDisplayName: text,
    slug: text,
    keptSlug: text,
    sortKey: text,
    editor: text,
    imageAlt: text,
    topics: z.catch(z.array(text), []),
    recording: z.catch(z.nullable(recordingSchema), null),
    publishAt: z.catch(z.nullable(z.iso.datetime()), null),
    missed: text,
    excerpt: text,
    updatedAt: z.catch(z.number().check(z.gte(0), z.lte(1e14)), 0),
  }),
  z.transform(
    ({
      id,
      title,
      content,
      authorId,
      authorDisplayName,
      slug,
      keptSlug,
      sortKey,
      editor,
      imageAlt,
      updatedAt,
      topics,
      recording,
      publishAt,
      missed,
      excerpt,
      ...rest
    }): Post => ({
      id,
      title,
      content,
      authorId,
      slug,
      keptSlug,
      sortKey,
      editor,
      updatedAt,
      recording,
      publishAt,
      missed,
      excerpt,
      topics: tidyTopics(topics),
      authorName: authorDisplayName.trim() || UNKNOWN_AUTHOR,
      markdown: rest.format === 'markdown' && !stallsTheParser(content),
      picture: pictureFrom(rest),
      alt: imageAlt,
      date: readStoredDate(rest.date),
      ...(rest.emailIt === true && { emailIt: true }),
    }),
  ),
);

export function isComplete({
  title,
  content,
}: Pick<Writing, 'title' | 'content'>): boolean {
  return [title, content].every((part) => visible(part).trim());
}

export function writingOf({
  title,
  content,
  markdown,
  picture,
  alt,
  topics,
  recording,
}: Writing): Writing {
  return { title, content, markdown, picture, alt, topics, recording };
}

export function isSameWriting(one: Writing, other: Writing): boolean {
  const [a, b] = [one, other].map((writing) =>
    JSON.stringify({
      ...writingOf(writing),
      picture: writing.picture?.url,
      alt: writing.picture && writing.alt,
      recording: writing.recording?.url,
    }),
  );
  return a === b;
}

export function readingMinutes(content: string): number {
  return Math.max(1, Math.round(content.split(/\s+/).length / WORDS_A_MINUTE));
}

/** A page, from posts that were read newest first and one past it. */
export function pageOf(posts: Post[]): Paged<Post> {
  const items = posts.slice(0, LIMITS.postPage);
  const more = posts.length > items.length;
  return { items, next: (more && items.at(-1)?.sortKey) || null };
}

/** The last change, or else the date of publication. */
export function modifiedOn({
  updatedAt,
  date,
}: Pick<Post, 'updatedAt' | 'date'>): string | null {
  return updatedAt ? new Date(updatedAt).toISOString() : date;
}
