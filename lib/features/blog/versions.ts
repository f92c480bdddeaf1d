import 'server-only';
import type { Child } from '@/lib/firebase/node-query';
import { type Changes, queryNodes } from '@/lib/firebase/nodes';
import { parseChildren } from '@/lib/firebase/records';
import { writeNodes } from '@/lib/platform/records/sequel';
import { LIMITS } from '@/lib/shared/limits';
import type { Paged } from '@/lib/shared/paging';
import { type Post, type Version, writingOf } from './post';
import { postVersions } from './records';
import { writingFields } from './stored-fields';

// A post's versions are numbered as they are kept, so the one to drop is known without reading them all.

type Whose = Pick<Post, 'id' | 'authorId'>;

/** Each may be as long as a post. */
const PAGE = 10;

/** With its author, since two members' drafts may have one id. */
const keyOf = ({ id, authorId }: Whose, number: number): string =>
  `${authorId}:${id}:${String(number).padStart(15, '0')}`;

const numberOf = (key = ''): number => Number(key.split(':')[2]) || 0;

async function newest(
  post: Whose,
  last: number,
  before = 10 ** 15 - 1,
): Promise<Child[]> {
  const found = await queryNodes(postVersions.name, {
    orderBy: '.key',
    startAt: { value: keyOf(post, 0) },
    endBefore: { value: keyOf(post, before) },
    last,
  });
  return found.reverse();
}

/** Keeps what a post holds now, in the same commit as what replaces it. Call under the post's lock. */
export async function versionEntries(post: Post): Promise<Changes> {
  const number = numberOf((await newest(post, 1))[0]?.key) + 1;
  const path = (each: number): string =>
    `${postVersions.name}/${keyOf(post, each)}`;
  const { authorId, date } = post;
  const updatedAt = post.updatedAt || (date && Date.parse(date)) || 0;
  return {
    [path(number)]: { ...writingFields(post), authorId, updatedAt },
    ...(number > LIMITS.postVersions && {
      [path(number - LIMITS.postVersions)]: null,
    }),
  };
}

/** Newest first. */
export async function versionsOf(
  post: Whose,
  after?: string,
): Promise<Paged<Version>> {
  const found = await newest(post, PAGE + 1, after ? Number(after) : undefined);
  const page = found.slice(0, PAGE);
  return {
    items: parseChildren(postVersions.schema, postVersions.name, page).map(
      (version) => ({
        ...writingOf(version),
        number: numberOf(version.id),
        savedAt: version.updatedAt,
      }),
    ),
    next: found.length > PAGE ? String(numberOf(page.at(-1)?.key)) : null,
  };
}

export async function eraseVersions(post: Whose): Promise<void> {
  for (;;) {
    const found = await newest(post, PAGE);
    if (found.length === 0) return;
    await writeNodes(
      Object.fromEntries(
        found.map(({ key }) => [`${postVersions.name}/${key}`, null]),
      ),
    );
  }
}
