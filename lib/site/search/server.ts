import 'server-only';
import { readContent } from '@/lib/platform/content/read';
import type { Actor } from '@/lib/platform/identity/schema';
import { feedVersion } from '@/lib/platform/records/records';
import { type IndexState, readState } from './copies';
import { cursorOf, placeAt } from './cursor';
import { parseQuery, type Query } from './engine/query';
import { scan } from './engine/scan';
import type { WordIndex } from './engine/word-index';
import { indexOf, keepCopies } from './indexes';
import { type Kind, KINDS } from './kinds';
import type { Candidates } from './order';
import { type Hit, hitsAmong, resultOf } from './results';
import type { SearchOptions, SearchPage } from './schema';
import type { Source } from './source';
import { authorSource, type Authors, authorsIn } from './sources/authors';
import { commentSource } from './sources/comments';
import { contentSources, type PageText } from './sources/content';
import { eventSource } from './sources/events';
import { librarySourcesFor } from './sources/library';
import { roomSourcesFor } from './sources/messages';
import { posts } from './sources/posts';

const PAGE = 20;

/** These need Firestore. While that is down the rest is searched, and the answer says so. */
const DISPENSABLE: Kind[] = ['event', 'comment', 'author'];

interface Opened {
  source: Source;
  index: WordIndex;
}

interface Scope {
  opened: Opened[];
  authors: Authors;
  partial: boolean;
}

/** Only what this reader may read is looked at. */
async function scopeOf(
  typed: string,
  reader: Actor | null,
  pages: PageText[],
  state: IndexState,
): Promise<Scope> {
  const scope: Scope = { opened: [], authors: new Map(), partial: false };
  const open = (...sources: Source[]): Promise<unknown> =>
    Promise.all(
      sources.map(async (source) =>
        scope.opened.push({ source, index: await indexOf(source, state) }),
      ),
    );

  async function openPosts(): Promise<void> {
    const [index, version] = await Promise.all([
      indexOf(posts, state),
      feedVersion.read(),
    ]);
    scope.opened.push({ source: posts, index });
    scope.authors = await authorsIn(index, version);
    await open(authorSource(scope.authors));
  }

  await Promise.all([
    openPosts(),
    readContent().then((content) => open(...contentSources(content, pages))),
    librarySourcesFor(reader, typed).then((texts) => open(...texts)),
    reader && roomSourcesFor(reader).then((rooms) => open(...rooms)),
    open(eventSource, ...(reader ? [commentSource] : [])).catch((error) => {
      if (Object(error).code !== 'unavailable') throw error;
      scope.partial = true;
    }),
  ]);
  if (scope.partial)
    return {
      ...scope,
      opened: scope.opened.filter(
        ({ source }) => !DISPENSABLE.includes(source.kind),
      ),
    };
  return scope;
}

async function find(
  { opened, authors }: Scope,
  query: Query,
  { kind, after, limit = PAGE }: SearchOptions,
): Promise<{ hits: Hit[]; kinds: Kind[] }> {
  const all = opened.map((each): Candidates => ({
    ...each,
    ...scan(each.index, query, each.source === posts ? authors : undefined),
  }));
  const of = (wanted?: Kind): Candidates[] =>
    all.filter(({ source }) => !wanted || source.kind === wanted);
  const from = after ? placeAt(after) : undefined;
  const [hits, ...firsts] = await Promise.all([
    hitsAmong(of(kind), query, limit + 1, from),
    ...(Object.keys(KINDS) as Kind[]).map((each) =>
      hitsAmong(of(each), query, 1),
    ),
  ]);
  return { hits, kinds: firsts.flat().map(({ from }) => from.source.kind) };
}

/** Fails when the posts or the chat cannot be read: a list without them would look complete. */
export async function search(
  typed: string,
  pages: PageText[],
  options: SearchOptions & { reader?: Actor | null } = {},
): Promise<SearchPage> {
  const [plain, slipped] = [parseQuery(typed), parseQuery(typed, true)];
  if (!plain || !slipped)
    return { items: [], next: null, kinds: [], near: false, partial: false };
  const { reader = null, limit = PAGE } = options;
  const state = await readState();
  const scope = await scopeOf(typed, reader, pages, state);

  // Slips are tried only when this reader has no other result, so that a hidden record changes nothing.
  const exact = await find(scope, plain, options);
  const query = exact.kinds.length > 0 ? plain : slipped;
  const { hits, kinds } =
    query === plain ? exact : await find(scope, query, options);

  await keepCopies(
    scope.opened.map(({ source }) => source),
    state,
  );
  const last = hits.length > limit && hits[limit - 1];
  return {
    items: hits.slice(0, limit).map((hit) => resultOf(hit, query)),
    next: last ? cursorOf(last.place) : null,
    kinds,
    near: query === slipped && kinds.length > 0,
    partial: scope.partial,
  };
}
