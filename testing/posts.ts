import { GET as post } from '@/app/api/feed/post/route';
import { GET as feed } from '@/app/api/feed/route';
import { DELETE, GET, PUT } from '@/app/api/posts/[id]/route';
import { GET as rss } from '@/app/feed.xml/route';
import { GET as sitemap } from '@/app/sitemap.xml/route';
import { claimSlug, indexEntries } from '@/lib/features/blog/post-index';
import { authorPage } from '@/lib/features/blog/published';
import { blogPosts } from '@/lib/features/blog/records';
import { search } from '@/lib/site/search/server';
import { type Person, unique } from './people';
import { call } from './requests';
import { node } from './stored';

/** Saves from a form of its own, unless `editor` names an earlier one. */
export const save = (as?: Person, { id = unique(), ...fields } = {}) =>
  call(PUT, {
    as,
    params: { id },
    json: {
      title: `Sample ${unique()}`,
      content: 'Peace be with you.',
      editor: unique(),
      ...fields,
    },
  });

export async function publish(as: Person, fields = {}) {
  const { status, body } = await save(as, fields);
  if (status !== 200) throw new Error(JSON.stringify(body));
  return body;
}

/** Opens this version of a post in a new form, and saves it with these changes. */
export const edit = (as: Person | undefined, version, changes = {}) => {
  const { id, title, content, picture, updatedAt: basedOn } = version;
  return save(as, { id, title, content, picture, basedOn, ...changes });
};

export const open = (as: Person | undefined, { id }) =>
  call(GET, { as, params: { id } });

export const remove = (as: Person | undefined, { id }) =>
  call(DELETE, { as, params: { id } });

export const readPublicly = (slug: string) => call(post, { query: { slug } });

export const readFeed = (query = {}) => call(feed, { query });

export const readRss = async () => String((await call(rss)).body);

export const readSitemap = async () => String((await call(sitemap)).body);

/** Stores a post as an earlier site did, then indexes it. */
export async function olderPost(fields) {
  const id = node('blogPosts').push().key;
  await node(`blogPosts/${id}`).set(fields);
  const stored = await blogPosts.read(id);
  const slug = await claimSlug(id, stored.title);
  await node('/').update(indexEntries({ ...stored, slug }));
  return blogPosts.read(id);
}

export const EVERYWHERE = [
  'page',
  'feed',
  'profile',
  'search',
  'sitemap',
  'rss',
];

/** Where the public can find the newest post, whose title must be this one word. */
export async function placesShowing(word: string, { uid }: { uid: string }) {
  const shown = {
    page: (await readPublicly(word)).body,
    feed: (await readFeed()).body,
    profile: await authorPage(uid),
    search: await search(word, []),
    sitemap: await readSitemap(),
    rss: await readRss(),
  };
  return EVERYWHERE.filter((place) =>
    JSON.stringify(shown[place]).includes(word),
  );
}
