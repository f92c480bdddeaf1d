import 'server-only';
import { visibleOf } from '@/lib/features/blog/listing';
import { blogPosts, postWords } from '@/lib/features/blog/records';
import { plainText } from '@/lib/features/blog/text';
import { queryNodes } from '@/lib/firebase/nodes';
import { fullTerm } from '@/lib/platform/content/glossary';
import { readContent } from '@/lib/platform/content/read';
import type { Content } from '@/lib/platform/content/content';
import { routes } from '@/lib/shared/routes';
import { termsIn } from '@/lib/shared/text/words';
import { rank, type Searchable, type SearchResult } from './rank';

const MOST_TERMS = 8;
const ENTRIES_A_TERM = 300;
const POSTS_READ = 20;

function termsOf({ glossary, pages }: Content): Searchable[] {
  const page = pages.find(({ name }) => name === 'glossary');
  if (!page) return [];
  return glossary.map((entry): Searchable => ({
    kind: 'Glossary',
    href: `${page.path}#${entry.id}`,
    title: fullTerm(entry),
    text: entry.meaning,
  }));
}

async function weightsOf(term: string): Promise<Map<string, number>> {
  const entries = await queryNodes(`${postWords.name}/${term}`, {
    orderBy: '.value',
    last: ENTRIES_A_TERM,
  });
  return new Map(
    entries.map(({ key, value }) => [
      key,
      typeof value === 'number' ? Math.max(value, 0) : 0,
    ]),
  );
}

/** The few posts most likely to match, chosen from the index before any post is read. */
async function likelyPosts(terms: string[]): Promise<Searchable[]> {
  const lists = (await Promise.all(terms.map(weightsOf))).sort(
    (a, b) => a.size - b.size,
  );
  const score = (id: string): number =>
    lists.reduce((sum, list) => sum + Math.log1p(list.get(id) ?? 0), 0);
  // A full list was cut short, so a post that it lacks may hold the word all the same.
  const ids = [...(lists[0]?.keys() ?? [])]
    .filter((id) =>
      lists.every((list) => list.has(id) || list.size === ENTRIES_A_TERM),
    )
    .sort((a, b) => score(b) - score(a))
    .slice(0, POSTS_READ);
  const posts = await Promise.all(ids.map((id) => blogPosts.read(id)));
  return (await visibleOf(posts.filter((post) => post !== null))).map(
    (post) => ({
      kind: 'Post',
      href: routes.post(post.slug),
      title: post.title,
      text: plainText(post),
    }),
  );
}

/** Fails when the posts cannot be read: a list without them would look complete. */
export async function search(
  query: string,
  pages: Searchable[],
): Promise<SearchResult[]> {
  const terms = [...new Set(termsIn(query))].slice(0, MOST_TERMS);
  if (terms.length === 0) return [];
  const [content, posts] = await Promise.all([
    readContent(),
    likelyPosts(terms),
  ]);
  return rank([...termsOf(content), ...pages, ...posts], terms);
}
