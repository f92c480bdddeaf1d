import { CHAPTER } from '@/lib/shared/citations/span';
import { chapterNumber, type Heading, headingsIn } from './headings';
import { inOrder, type Mark, type Marking } from './marks';
import { numberedLines } from './numbers';

const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** `1:5` at the start of a line, perhaps after the book's name, or within one as the very next verse. */
const BOTH_NUMBERS =
  /(?:(?<opens>^[ \t]{0,12}(?<book>(?:[123] ?)?\p{Lu}\p{L}{1,20}\.? )?)|(?<=[.,;:?!’”)] ))[[({]?(?<chapter>[1-9]\d{0,2}):(?<verse>[1-9]\d{0,2})[\])}.]?(?:[ \t]+|$)/gmu;

const WITHIN_A_LINE = new RegExp(
  String.raw`(?<=\s)(?:\[(\d{1,3})\]|(\d{1,3})|([${RAISED}]{1,3})) ?(?=[\p{L}“"‘[(])`,
  'gu',
);

function withBothNumbers(text: string): Marking {
  const found = [...text.matchAll(BOTH_NUMBERS)];
  // "See 3:16" begins a line too. A book's name begins nearly all of them.
  const named = found.filter(({ groups }) => groups?.book).length;
  const candidates: Mark[] = [];
  for (const { 0: whole, index, groups = {} } of found) {
    const key = Number(groups.chapter) * CHAPTER + Number(groups.verse);
    const counts =
      groups.opens === undefined
        ? key === (candidates.at(-1)?.key ?? 0) + 1
        : !groups.book || named > found.length / 2;
    if (counts) candidates.push({ key, from: index, to: index + whole.length });
  }
  return inOrder(candidates);
}

/** The verses of one chapter, keyed from 1. A printed Bible runs them together, and leaves the first unnumbered. */
function versesIn(body: string): Marking {
  const { marks: opening, strays } = numberedLines(body)
    .map((lines) => inOrder(lines.filter(({ key }) => key < CHAPTER)))
    .reduce((best, each) =>
      each.marks.length > best.marks.length ? each : best,
    );
  const within = [...body.matchAll(WITHIN_A_LINE)].map(
    ({ 0: whole, 1: bracketed, 2: plain, 3: raised = '', index }) => ({
      key: Number(
        bracketed ??
          plain ??
          raised.replace(/./g, (each) => `${RAISED.indexOf(each)}`),
      ),
      from: index,
      to: index + whole.length,
    }),
  );
  const marks: Mark[] = [];
  let ahead = 0;
  for (const mark of [...opening, ...within].sort((a, b) => a.from - b.from)) {
    const last = marks.at(-1);
    const limit = opening[ahead];
    if (mark === limit) ahead++;
    const follows = last
      ? mark.key === last.key + 1
      : [1, 2].includes(mark.key);
    const fits =
      follows &&
      mark.from >= (last?.to ?? 0) &&
      mark.key < (limit?.key ?? CHAPTER) &&
      mark.to <= (limit?.from ?? Infinity);
    if (mark === limit || fits) marks.push(mark);
  }
  const [first] = marks;
  if (first?.key !== 1 && body.slice(0, first?.from).trim())
    marks.unshift({ key: 1, from: 0, to: 0 });
  return { marks, strays };
}

/** Those that are called chapters, or else those after which the numbers start again. */
function chaptersIn(text: string): (Heading & Mark)[] {
  const headings = headingsIn(text);
  const called = headings.flatMap((heading) => {
    const key = chapterNumber(heading.title);
    return key ? { ...heading, key } : [];
  });
  if (called.length > 0) return called;
  const restarts = headings.filter(({ to }) =>
    /^\s*[[(]?[1¹](?![\d:])/.test(text.slice(to, to + 20)),
  );
  return restarts.length < 2 || restarts.length >= CHAPTER
    ? []
    : restarts.map((heading, at) => ({ ...heading, key: at + 1 }));
}

function underChapters(text: string): Marking {
  const { marks: chapters, strays } = inOrder(chaptersIn(text));
  const marks: Mark[] = [];
  let restarts = 0;
  chapters.forEach(({ key, from, to }, at) => {
    const verses = versesIn(text.slice(to, chapters[at + 1]?.from));
    const placed = (verse: Mark): Mark => ({
      key: key * CHAPTER + verse.key,
      from: to + verse.from,
      to: to + verse.to,
      ...(verse === verses.marks[0] && { lead: from }),
    });
    if (verses.marks.some((verse) => verse.key <= 2 && verse.to > 0))
      restarts++;
    marks.push(...verses.marks.map(placed));
    strays.push(...verses.strays.slice(0, CHAPTER).map(placed));
  });
  // Otherwise the numbers run on through the chapters, or there are none.
  return restarts > chapters.length / 2
    ? { marks, strays }
    : { marks: [], strays: [] };
}

export function byVerses(text: string): Marking {
  const [both, under] = [withBothNumbers(text), underChapters(text)];
  return both.marks.length >= under.marks.length ? both : under;
}
