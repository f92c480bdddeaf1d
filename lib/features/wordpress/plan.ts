import { CHURCH } from '@/lib/features/pictures/picture';
import { AppError } from '@/lib/shared/errors';
import { LIMITS } from '@/lib/shared/limits';
import { counted } from '@/lib/shared/text/counted';
import { excerpt } from '@/lib/shared/text/excerpt';
import { clip } from '@/lib/shared/text/fold';
import { digest } from './digest';
import { type Entry, entryOf } from './entry';
import { isWriting, type Item, itemsOf } from './file/item';
import { keyOf, loginKey, type Survey, surveyOf } from './file/survey';
import {
  batchesOf,
  type Destination,
  type Source,
  type Standing,
} from './schema';
import { wordsOf } from './text/words';
import { LEFT } from './wording';

export interface PlannedPost extends Source, Omit<Entry, 'arrival'> {
  /** Its place among the file's items. */
  place: number;
  author: string;
  standing: Standing;
}

export interface PlannedAuthor {
  id: string;
  login: string;
  name: string;
  posts: number;
}

export interface Skipped {
  what: string;
  reason: string;
}

/** What importing a file would do. It holds no post's text. */
export interface Plan {
  file: Blob;
  survey: Survey;
  /** The moment by which posts were found to be scheduled or late. */
  madeAt: number;
  /** And pages, which travel the same way. */
  posts: PlannedPost[];
  authors: PlannedAuthor[];
  skipped: Skipped[];
}

const UNWANTED: Partial<Record<string, string>> = {
  trash: 'it was in the trash',
  'auto-draft': 'it is a blank that WordPress made by itself',
};

/** Their contents come in with the posts that show them. */
const PARTS = ['attachment', 'wp_block'];

const nameOf = (item: Item): string =>
  `${item.type} “${excerpt(wordsOf(item.title), 80) || `number ${clip(item.number, 80)}`}”`;

async function authorOf(
  { login }: Item,
  survey: Survey,
  authors: Map<string, PlannedAuthor>,
): Promise<PlannedAuthor> {
  const id = await digest(survey.name, loginKey(login));
  const name = wordsOf(survey.names.get(loginKey(login)) || login);
  const author =
    authors.get(id) ??
    structuredClone({
      id,
      login,
      name: clip(name, LIMITS.displayName).trim() || 'Unknown Author',
      posts: 0,
    });
  authors.set(id, author);
  author.posts += 1;
  return author;
}

/** Reads the file twice, and writes nothing. Every post is taken to be new until `againstSite`. */
export async function planOf(
  file: Blob,
  onRead?: (fraction: number) => void,
): Promise<Plan> {
  const survey = await surveyOf(file, (part) => onRead?.(part * 0.1));
  const madeAt = Date.now();
  const posts = new Map<string, PlannedPost>();
  const authors = new Map<string, PlannedAuthor>();
  const skipped: Skipped[] = [];
  const others = new Map<string, number>();
  const tally = (kind: string, amount: number): unknown =>
    amount > 0 && others.set(kind, (others.get(kind) ?? 0) + amount);
  const skip = (item: Item, reason: string): unknown =>
    skipped.push(structuredClone({ what: nameOf(item), reason }));

  for await (const [place, item] of itemsOf(file, (part) =>
    onRead?.(0.1 + part * 0.9),
  )) {
    tally('comment', item.comments);
    if (item.type === 'nav_menu_item') tally('menu item', 1);
    else if (!isWriting(item) && !PARTS.includes(item.type))
      tally(`“${clip(item.type, 40)}” item`, 1);
    if (!isWriting(item)) continue;

    const key = await keyOf(survey, item.number);
    const entry = posts.has(key)
      ? 'an earlier post in the file has the same number'
      : (UNWANTED[item.status] ?? entryOf(item, key, survey, madeAt));
    if (typeof entry === 'string') {
      skip(item, entry);
      continue;
    }
    const { title, content, status, hasPassword, footnotes } = item;
    const { arrival, ...facts } = entry;
    posts.set(key, {
      ...structuredClone(facts),
      key,
      place,
      version: await digest(title, content, status, hasPassword, footnotes),
      author:
        facts.kind === 'page'
          ? CHURCH
          : (await authorOf(item, survey, authors)).id,
      standing: 'new',
    });
  }
  for (const [kind, amount] of others)
    skipped.push({
      what: counted(amount, kind),
      reason: 'only posts and pages are imported',
    });
  if (authors.size > LIMITS.importAuthors)
    throw new AppError(
      'too-large',
      `This file has over ${counted(LIMITS.importAuthors, 'author')}. Export some of them at a time.`,
    );
  return {
    file,
    survey,
    madeAt,
    posts: [...posts.values()],
    authors: [...authors.values()],
    skipped,
  };
}

/** The plan, given what earlier imports have brought in. */
export async function againstSite(
  plan: Plan,
  site: Pick<Destination, 'standings'>,
): Promise<Plan> {
  const standings: Standing[] = [];
  const sources = plan.posts.map(({ key, version }) => ({ key, version }));
  for (const batch of batchesOf(sources))
    standings.push(...(await site.standings(batch)));
  const posts = plan.posts.map((post, at) => ({
    ...post,
    standing: standings[at] ?? post.standing,
  }));
  return { ...plan, posts };
}

/** All that will not be imported, with why. */
export function skippedIn({ posts, skipped }: Plan): Skipped[] {
  const earlier = posts.flatMap(({ kind, title, standing, held }) => {
    const left = LEFT[standing];
    const warning =
      held && standing === 'different'
        ? ', though in the file it is not public'
        : '';
    return left ? { what: `${kind} “${title}”`, reason: left + warning } : [];
  });
  return [...earlier, ...skipped];
}
