import { isComplete } from '../../lib/features/blog/post';
import { claimSlug, indexEntries } from '../../lib/features/blog/post-index';
import { withLock } from '../../lib/firebase/lock';
import { readValue } from '../../lib/firebase/nodes';
import { writePublicly } from '../../lib/platform/records/sequel';
import { timeOfSortKey } from '../../lib/shared/time/sort-key';
import { addPost, placedPost } from '../import/add-post';
import { type Fields, isObject } from '../import/layout';
import { standingOf } from '../import/ledger';
import { dateMend, idFor, prepare } from '../import/prepare';
import { everyChild } from '../../lib/firebase/stored';
import type { Fault, Findings, Need } from './need';

const isIndexed = ({ slug, sortKey, authorKey }: Fields): boolean =>
  [slug, sortKey, authorKey].every((each) => each && typeof each === 'string');

async function index(id: string): Promise<void> {
  const stored = await readValue(`blogPosts/${id}`);
  if (!isObject(stored) || isIndexed(stored)) return;
  const mend = dateMend(stored.date);
  const post = placedPost(id, { ...stored, ...mend });
  // An earlier site's own `slug` may be taken, or unfit for an address.
  const slug = await claimSlug(id, post.slug || post.title);
  const entries = indexEntries({ ...post, slug });
  for (const name of ['slug', 'sortKey', 'authorKey'] as const) {
    if (name in stored && stored[name] !== entries[`blogPosts/${id}/${name}`])
      mend[`original${name[0]?.toUpperCase()}${name.slice(1)}`] = stored[name];
  }
  for (const [name, value] of Object.entries(mend))
    entries[`blogPosts/${id}/${name}`] = value;
  await writePublicly(entries);
}

/** A key cannot be changed, so the post is copied to one that can stand in an address. */
async function copyOf(
  key: string,
  value: Fields,
): Promise<Need | Fault | null> {
  const record = prepare({ kind: 'blogPosts', key, value });
  if (typeof record === 'string') return { noun: 'post', key, reason: record };
  if ((await standingOf(record)) !== 'new') return null;
  return {
    noun: 'post',
    key,
    lacks: `a copy under the usable key ${record.id}`,
    age: timeOfSortKey(placedPost(record.id, record.fields).sortKey),
    meet: () => addPost(record),
  };
}

async function examine(
  key: string,
  value: unknown,
): Promise<Need | Fault | null> {
  const record = { noun: 'post', key } as const;
  if (!isObject(value)) return { ...record, reason: 'it is not a record' };
  if (isIndexed(value)) return null;
  if (idFor(key) !== key) return copyOf(key, value);
  const post = placedPost(key, { ...value, ...dateMend(value.date) });
  if (!isComplete(post))
    return { ...record, reason: 'it lacks a title or content' };
  return {
    ...record,
    lacks: 'an address, a sort key',
    age: timeOfSortKey(post.sortKey),
    meet: () =>
      withLock(`post-${key}`, () => index(key), { holder: 'migrate' }),
  };
}

export async function* surveyPosts(): Findings {
  for await (const { key, value } of everyChild('blogPosts'))
    yield await examine(key, value);
}
