import 'server-only';
import { byAuthor, postsBeside } from '@/lib/features/blog/listing';
import { viewOf } from '@/lib/features/profiles/record';
import { profiles } from '@/lib/features/profiles/records';
import type { Member } from '@/lib/platform/identity/schema';
import { readMembers } from '@/lib/platform/identity/server';
import { routes } from '@/lib/shared/routes';
import type { Doc, WordIndex } from '../engine/word-index';
import type { Source } from '../source';

/** By uid. One whose posts have no member behind them is null. */
export type Authors = Map<string, Member | null>;

const shared = globalThis as {
  searchAuthors?: { version: string | null; known: Authors };
};

/**
 * Whoever has a post in the index. A change of name or of standing changes `feedVersion`, so they are read
 * again only then. Those who are not in good standing are always read, so that nobody is hidden by a copy.
 */
export async function authorsIn(
  { entries }: WordIndex,
  version: string | null,
): Promise<Authors> {
  const last = shared.searchAuthors;
  const known: Authors = last?.version === version ? last.known : new Map();
  const authors: Authors = new Map();
  for (const { owner } of entries.values())
    authors.set(owner, known.get(owner) ?? null);
  const unsure = [...authors]
    .filter(([uid, member]) =>
      member ? member.status !== 'active' : !known.has(uid),
    )
    .map(([uid]) => uid);
  const read = await readMembers(unsure);
  for (const uid of unsure) authors.set(uid, read.get(uid) ?? null);
  shared.searchAuthors = { version, known: authors };
  return authors;
}

/** Only those with a post, as in the sitemap. Finding every profile would publish the church's roll. */
export function authorSource(authors: Authors): Source {
  const docOf = (id: string): Doc => ({
    id,
    at: 0,
    title: authors.get(id)?.displayName ?? '',
    text: '',
  });
  return {
    key: 'authors',
    kind: 'author',
    all: () => [
      [...authors]
        .filter(([, member]) => member?.status === 'active')
        .map(([id]) => docOf(id)),
    ],
    read: async (ids) =>
      Promise.all(
        (await profiles.readMany(ids)).map(async (profile) => {
          const { uid, handle, bio } = viewOf(profile, 'public');
          const { found } = await postsBeside(byAuthor(uid), 1);
          return {
            doc: docOf(uid),
            shown:
              handle && found.length > 0
                ? { url: routes.profile(handle), text: bio }
                : null,
          };
        }),
      ),
  };
}
