import type { Doc } from './engine/word-index';
import type { Kind } from './kinds';
import type { SearchResult } from './schema';

/** A record as it is at this moment. */
export interface Live {
  doc: Doc;
  /** Null while it is hidden from the reader. A title or a text is shown in place of the one that is searched. */
  shown:
    | (Pick<SearchResult, 'url' | 'detail' | 'writtenAt'> &
        Partial<Pick<Doc, 'title' | 'text'>>)
    | null;
}

type Docs = AsyncIterable<Doc[]> | Iterable<Doc[]>;

/** Records of one kind that have the same readers, and so share an index. */
export interface Source {
  /** Names its index, and the stored copy of that. */
  key: string;
  kind: Kind;
  /** It is made for one search, so no index of it is kept. */
  passing?: true;
  all(): Docs;
  /** At least those written since then. A source without this is in memory, and all of it is compared each time. */
  since?(time: number): Docs;
  /** Those that still exist. Nothing is shown that has not just come from here. */
  read(ids: string[]): Promise<Live[]>;
}

export function inMemory(kind: Kind, records: Live[]): Source {
  return {
    key: kind,
    kind,
    all: () => [records.map(({ doc }) => doc)],
    read: async (ids) => records.filter(({ doc }) => ids.includes(doc.id)),
  };
}
