import type { Page } from 'playwright/test';
import { sortKeyOf } from '@/lib/shared/time/sort-key';
import { database } from './backend';
import { unique } from './fixtures';
import type { Site } from './site-process';

/** Saves through the API, as a member from `absentMember`. Give an earlier result to edit it. */
export function publish(author, fields = {}, before?) {
  return author.callApi('PUT', `/api/posts/${before?.id ?? unique()}`, {
    title: before?.title ?? `Sample ${unique()}`,
    content: before?.content ?? 'Peace be with you.',
    basedOn: before?.updatedAt ?? null,
    editor: unique(),
    ...fields,
  });
}

/** A post from an earlier site, with the keys that list it at `time`. Its title is its address. The feed is shared, so each test needs a time of its own. */
export async function olderPost(
  { time, authorId = '', ...fields },
  site?: Site,
) {
  const id = unique();
  const sortKey = sortKeyOf(time, id);
  await database(site)
    .ref()
    .update({
      [`blogPosts/${id}`]: {
        title: id,
        content: 'From the archive.',
        date: new Date(time).toISOString(),
        ...fields,
        authorId,
        slug: id,
        sortKey,
        authorKey: `${authorId}/${sortKey}`,
      },
      [`postSlugs/${id}`]: { post: id, authorId },
    });
  return id;
}

/** The page of the feed that begins with a post of this time. */
export const feedFrom = (time: number) =>
  `/blogs?before=${sortKeyOf(time + 1, '0')}`;

export const profileOf = ({ name }) => `/users/${name.replaceAll(' ', '')}`;

export const card = (page: Page, title: string) =>
  page.getByRole('article').filter({
    has: page.getByRole('heading', { name: title, exact: true }),
  });
