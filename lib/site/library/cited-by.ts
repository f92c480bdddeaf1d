import 'server-only';
import { visibleOf } from '@/lib/features/blog/listing';
import type { Post } from '@/lib/features/blog/post';
import { blogPosts } from '@/lib/features/blog/records';
import { plainText } from '@/lib/features/blog/text';
import { type Reader, readPassages } from '@/lib/features/library/reading';
import type { CitedReading, Pointer } from '@/lib/features/library/schema';
import { bodyIn } from '@/lib/features/pages/reading';
import { readContent } from '@/lib/platform/content/read';
import { type LibraryText, postMentions } from '@/lib/platform/library/records';
import { citableOf, readFinder } from '@/lib/platform/library/shelf';
import { pageInWords } from '@/lib/platform/prose/page/words';
import { citationsIn, nameKey } from '@/lib/shared/citations/find';
import { lastWordOf, mentionsIn } from '@/lib/shared/citations/mentions';
import { endsOf, overlap, type Span } from '@/lib/shared/citations/span';
import { routes } from '@/lib/shared/routes';

/** The newest, of each of a text's names. */
const MOST_MENTIONS = 5_000;
const MOST_POSTS = 50;

/** Two tests for a citation of some passages. The first is quick and errs towards yes, and the second settles it. */
interface Sieve {
  /** The last word of each of the text's names, and each name run together, as in "GosThom". */
  words: string[];
  mayCite: (numbers: string[]) => boolean;
  cites: (words: string) => boolean;
}

async function sieveFor(text: LibraryText, span: Span): Promise<Sieve> {
  const find = await readFinder();
  const names = citableOf(text).names.flatMap((name) => [name, nameKey(name)]);
  return {
    words: [...new Set(names.map(lastWordOf))],
    mayCite: (numbers) =>
      numbers.some((number) => {
        const ends = endsOf(number, text.chapters);
        return ends && overlap([ends[0][0], ends[1][1]], span);
      }),
    cites: (words) =>
      citationsIn(words, find).some(
        (citation) => citation.id === text.id && overlap(citation.span, span),
      ),
  };
}

async function pagesCiting({
  words,
  mayCite,
  cites,
}: Sieve): Promise<Pointer[]> {
  const found = await Promise.all(
    (await readContent()).pages.map(async (page) => {
      const body = await bodyIn(page);
      const mentions = mentionsIn(body);
      return words.some((word) => mayCite([...(mentions.get(word) ?? [])])) &&
        cites(pageInWords(body))
        ? { label: page.title, href: page.path }
        : [];
    }),
  );
  return found.flat();
}

/** The newest that cite it by one word, however many hidden posts or citations of a namesake lie between. */
async function postsCitingBy(
  word: string,
  { mayCite, cites }: Sieve,
): Promise<Post[]> {
  const oldestFirst = await postMentions.query({
    orderBy: '.key',
    startAt: { value: `${word}:` },
    endAt: { value: `${word}:~` },
    last: MOST_MENTIONS,
  });
  const unread = oldestFirst.filter(({ numbers }) =>
    mayCite(numbers.split(' ')),
  );
  const citing: Post[] = [];
  while (unread.length > 0 && citing.length < MOST_POSTS) {
    const stored = await Promise.all(
      unread.splice(-MOST_POSTS).map(({ post }) => blogPosts.read(post)),
    );
    const posts = await visibleOf(stored.filter((post) => post !== null));
    citing.push(
      ...posts.filter((post) => cites(`${post.title}\n${plainText(post)}`)),
    );
  }
  return citing;
}

async function postsCiting(sieve: Sieve): Promise<Pointer[]> {
  const found = await Promise.all(
    sieve.words.map((word) => postsCitingBy(word, sieve)),
  );
  return [...new Map(found.flat().map((post) => [post.id, post])).values()]
    .sort((a, b) => (a.sortKey < b.sortKey ? 1 : -1))
    .slice(0, MOST_POSTS)
    .map(({ title, slug }) => ({ label: title, href: routes.post(slug) }));
}

/** Passages, with the public pages that cite any of them, and then the posts, newest first. */
export async function readCited(
  reader: Reader,
  id: string,
  address: string,
): Promise<CitedReading | null> {
  const reading = await readPassages(reader, id, address);
  if (!reading) return null;
  const { text, passages } = reading;
  const sieve = await sieveFor(text, [
    passages[0]?.key ?? 0,
    passages.at(-1)?.key ?? 0,
  ]);
  const citing = await Promise.all([pagesCiting(sieve), postsCiting(sieve)]);
  return { ...reading, citedBy: citing.flat() };
}
