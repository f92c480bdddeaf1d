import 'server-only';
import { NOTE_MARK } from '@/lib/features/library/dividing/notes';
import { PAGE_MARK } from '@/lib/features/library/dividing/pages';
import {
  passagesOf,
  type Reader,
  readPassages,
  textsFor,
} from '@/lib/features/library/reading';
import { libraryContents } from '@/lib/features/library/records';
import type { Passage } from '@/lib/features/library/schema';
import { citationOf } from '@/lib/features/library/wording';
import type { LibraryText } from '@/lib/platform/library/records';
import { allTexts, citableOf } from '@/lib/platform/library/shelf';
import { citationFinder } from '@/lib/shared/citations/find';
import { libraryPath, refOf } from '@/lib/shared/citations/span';
import type { Doc } from '../engine/word-index';
import { inMemory, type Live, type Source } from '../source';

const TITLE_PAGE = 'title';
const MARKS = new RegExp(String.raw`${NOTE_MARK}|${PAGE_MARK}|\*|^# `, 'gmu');

const wordsOf = ({ before, text, notes }: Passage): string =>
  [before, text, ...notes].join('\n').replace(MARKS, '');

/** Those that match equally well are listed in the text's own order. */
const docOf = (passage: Passage): Doc => ({
  id: String(passage.key),
  at: -passage.key,
  title: '',
  text: wordsOf(passage),
});

const titlePageOf = ({ title, names, credit }: LibraryText): Doc => ({
  id: TITLE_PAGE,
  at: 1,
  title,
  text: [names.join(', '), credit].filter(Boolean).join(' · '),
});

/** Reads only the leaves that hold them. */
async function passagesAt(
  text: LibraryText,
  ids: string[],
): Promise<Passage[]> {
  const leaves = (await libraryContents.read(text.id))?.leaves ?? [];
  const numbers = ids
    .map((id) => leaves.findLastIndex(([key]) => key <= Number(id)))
    .filter((number) => number >= 0);
  const read = await Promise.all(
    [...new Set(numbers)].map((number) => passagesOf(text, number, number)),
  );
  return read.flat().filter(({ key }) => ids.includes(String(key)));
}

/** Each version of a text has an index of its own, which therefore never changes. */
function textSource(text: LibraryText): Source {
  const titlePage: Live = {
    doc: titlePageOf(text),
    shown: { url: libraryPath(text.id) },
  };
  return {
    key: `library-${text.id}-${Math.floor(text.updatedAt)}`,
    kind: 'library',
    async *all() {
      yield [titlePage.doc, ...(await passagesOf(text)).map(docOf)];
    },
    since: () => [],
    read: async (ids) => [
      titlePage,
      ...(await passagesAt(text, ids)).map((passage) => {
        const address = refOf(passage.key, text.chapters);
        return {
          doc: docOf(passage),
          shown: {
            url: libraryPath(text.id, address),
            title: citationOf(text, address),
            detail: text.title,
          },
        };
      }),
    ],
  };
}

/** A query that is a citation, such as "Thomas 77", finds that passage. */
async function cited(
  typed: string,
  texts: LibraryText[],
  reader: Reader,
): Promise<Live[]> {
  const [citation, ...rest] = citationFinder(texts.map(citableOf))(
    typed.trim().replace(/(?<!\S)\p{Ll}/gu, (letter) => letter.toUpperCase()),
  );
  if (!citation || typeof citation === 'string' || rest.length > 0) return [];
  const [, , id = '', address = ''] = citation.href.split('/');
  const reading = await readPassages(reader, id, address);
  if (!reading) return [];
  return [
    {
      doc: { id: reading.href, at: 0, title: typed, text: '' },
      shown: {
        url: reading.href,
        title: reading.citation,
        text: reading.passages.slice(0, 3).map(wordsOf).join('\n'),
        detail: reading.text.title,
      },
    },
  ];
}

export async function librarySourcesFor(
  reader: Reader,
  typed: string,
): Promise<Source[]> {
  const texts = await textsFor(reader);
  return [
    ...texts.map(textSource),
    {
      ...inMemory('library', await cited(typed, texts, reader)),
      passing: true,
    },
  ];
}

/** For upkeep. */
export const everyTextSource = async (): Promise<Source[]> =>
  (await allTexts()).map(textSource);
