import fc from 'fast-check';
import { refOf, runsOf, spanAt } from '@/lib/shared/citations/span';
import { anyText, forAll } from '@/testing/properties';
import { leavesOf, sectionsOf } from '../binding';
import { divide } from './divide';

const divided = (text: string, more = {}) =>
  divide({ text, division: 'auto', joinLines: false, ...more });

function outline(text: string, more = {}) {
  const { passages, chapters } = divided(text, more);
  return passages.map(({ key, text }) => `${refOf(key, chapters)}|${text}`);
}

test.each([
  ['3. Within.\n70. Bring it forth.', ['3|Within.', '70|Bring it forth.']],
  ['Words.\r\n\r\n(1) One\r\n(2) Two', ['0|Words.', '1|One', '2|Two']],
  ['\ufeffSaying 1\nOne\n\nSaying 2\nTwo', ['1|One', '2|Two']],
  ['## 1\nOne\n## 2\nTwo', ['1|One', '2|Two']],
  [' 9.\tNine\v10.Ten', ['9|Nine', '10|Ten']],
  [
    '1. A\n2. B\n1945. was a year\n3. C',
    ['1|A', '2|B\n1945. was a year', '3|C'],
  ],
  ['1. A\n2. B\n1945. was a year', ['1|A', '2|B\n1945. was a year']],
  ['1. A\n  1. a\n  2. b\n2. B', ['1|A\n  1. a\n  2. b', '2|B']],
  [
    '1. He [said]\n    to <them>,\n\n\n\t[. . .]\n2. B',
    ['1|He [said]\n    to <them>,\n\n\t[. . .]', '2|B'],
  ],
  ['1. At\n10:30 we met\n2. B', ['1|At\n10:30 we met', '2|B']],
  ['Chapter 1\n1. A\n2. B\nChapter 2\n3. C', ['1|A', '2|B', '3|C']],
  [
    '1:1 A. 1:2 B, as in 3:16 too\n\n2:1 C',
    ['1:1|A.', '1:2|B, as in 3:16 too', '2:1|C'],
  ],
  ['Chapter\u00a02\n1\u00a0A\n2\u00a0B', ['2:1|A', '2:2|B']],
  ['John 1:1 A\nJohn 1:2 B', ['1:1|A', '1:2|B']],
  [
    'CHAPTER I\n1 A\n2 B\n\nCHAPTER IV. The Well\n1 C',
    ['1:1|A', '1:2|B', '4:1|C'],
  ],
  [
    'Chapter 1\nA. 2 The 5 loaves. ³And C.',
    ['1:1|A.', '1:2|The 5 loaves.', '1:3|And C.'],
  ],
  [
    '# Dawn\n1. A\n2. B\n# Dusk\n1. C\n2. D',
    ['1:1|A', '1:2|B', '2:1|C', '2:2|D'],
  ],
  ['[p. 4] A b[p. 5]c d', ['4|[p. 4] A b', '5|[p. 5]c d']],
  ['== Dawn ==\nA\n\n== Dusk ==\nB', ['1|A', '2|B']],
  ['Dawn\n\nIt rose.\n\nDusk\n\nIt set.', ['1|It rose.', '2|It set.']],
  ['Chapter 1\nIt rose.\nChapter 2\nIt set.', ['1|It rose.', '2|It set.']],
  [
    'It rose,\n  and set.\n\nIt slept.',
    ['1|It rose,\n  and set.', '2|It slept.'],
  ],
])('%j', (text, expected) => expect(outline(text)).toEqual(expected));

const CODEX = `A title

== Dawn ==

[II, 1; IV 1] It rose,[^1] [IV, 2] and

== Dusk ==

it [II, 2] set, [IV, 3] and slept.

== Notes ==

[^1] Or “woke.”
`;

test('a text with the pages of two manuscripts follows the first, or the one asked for, and keeps its notes and headings', () => {
  const { passages, codex } = divided(CODEX);
  expect(codex).toBe('II');
  expect(passages).toMatchObject([
    { key: 0, text: 'A title' },
    {
      key: 1,
      line: 5,
      before: '# Dawn',
      text: '[II, 1; IV 1] It rose,[^1] [IV, 2] and\n\n# Dusk\n\nit',
      notes: ['[^1] Or “woke.”'],
    },
    { key: 2, text: '[II, 2] set, [IV, 3] and slept.', notes: [] },
  ]);
  expect(sectionsOf(leavesOf(passages), false)).toEqual([
    { title: 'Dawn', address: '1', anchor: '' },
    { title: 'Dusk', address: '1-2', anchor: 'at-dusk' },
  ]);
  expect(outline(CODEX, { division: 'pages IV' })).toHaveLength(4);
  expect(outline(CODEX, { division: 'headings' })).toHaveLength(3);
});

test('a list in one corner is not the numbering', () => {
  const page = (number: number) => `[${number}] ${'word '.repeat(99)}`;
  expect(divided(`A ${page(1)}${page(2)}${page(3)}\n1. A\n2. B`).division).toBe(
    'pages',
  );
});

test('it says where the numbers go wrong, and what cannot be saved', () => {
  expect(divided('1. A\n2. B\n2. C\n5. D').doubts).toEqual([
    {
      line: 3,
      words: 'The number 2 is out of order, so it begins no passage.',
    },
    { line: 4, words: 'The numbers jump from 2 to 5.' },
  ]);
  expect(divided('A', { division: 'verses' }).fault).toContain(
    'none were found',
  );
  expect(divided(`1. A\n2. ${'b '.repeat(60_000)}`).fault).toContain(
    'line 2 is longer',
  );
  expect(divided('# Alone').fault).toContain('no words');
});

test('a printer’s lines are joined on request, and short lines are not', () => {
  const full = 'word '.repeat(12).trim();
  expect(
    outline(`1. ${full}\nand on.\nShort\n2. B`, { joinLines: true })[0],
  ).toBe(`1|${full} and on.\nShort`);
});

const words = fc
  .array(
    fc.constantFrom(
      'light',
      '[of the]',
      'ⲡⲟⲩⲟⲉⲓⲛ',
      '\n    and',
      '\nφῶς',
      '\n\nthen',
      '[. . .]',
      '<he>',
      'G*d',
      '“so”',
    ),
    { maxLength: 8 },
  )
  .map((each) => ['so', ...each].join(' ').replaceAll(' \n', '\n'));

test('sayings come back with their numbers and their words, however they were numbered and saved', () =>
  forAll(
    fc.record({
      sayings: fc.array(fc.tuple(fc.integer({ min: 1, max: 30 }), words), {
        minLength: 1,
        maxLength: 30,
      }),
      style: fc.constantFrom(
        '#. ',
        '#.\t',
        '(#) ',
        '#) ',
        '[#] ',
        '# ',
        'Logion #\n',
        '**#.** ',
      ),
      gap: fc.constantFrom('\n', '\n\n', ' \n\n\n'),
      newline: fc.constantFrom('\n', '\r\n', '\r'),
    }),
    ({ sayings, style, gap, newline }) => {
      let last = 0;
      const numbered = sayings.map(([step, text]) => [(last += step), text]);
      const typed = numbered
        .map(([key, text]) => style.replace('#', `${key}`) + text)
        .join(gap);
      expect(outline(typed.replaceAll('\n', newline))).toEqual(
        numbered.map((each) => each.join('|')),
      );
    },
  ));

test('verses come back under their chapters', () =>
  forAll(
    fc.tuple(
      fc.array(fc.array(words, { minLength: 2 }), { minLength: 2 }),
      fc.boolean(),
    ),
    ([chapters, headed]) => {
      const typed = chapters.flatMap((verses, c) => [
        ...(headed ? [`Chapter ${c + 1}`] : []),
        ...verses.map(
          (text, v) => `${headed ? '' : `${c + 1}:`}${v + 1} ${text}`,
        ),
      ]);
      expect(outline(typed.join('\n'))).toEqual(
        chapters.flatMap((verses, c) =>
          verses.map((text, v) => `${c + 1}:${v + 1}|${text}`),
        ),
      );
    },
  ));

const jumble = fc
  .array(
    fc.oneof(
      fc.constantFrom(
        '\n',
        '\n\n',
        '\n# Ω\n',
        '\n== Ω ==\n',
        '\nΩω\n\n',
        ' ω ',
        'ω',
        '[^1]',
        '\n[^1] ω\n',
        '  ',
      ),
      fc
        .tuple(
          fc.constantFrom(
            '\n#. ',
            '\n# ',
            ' # ',
            '\n1:# ',
            '\nChapter #\n',
            '[#]',
            '[II, #]',
          ),
          fc.nat(5),
        )
        .map(([style, number]) => style.replace('#', `${number}`)),
    ),
    { minLength: 5, maxLength: 60 },
  )
  .map((each) => each.join(''));

test('any text, divided in any way, loses no word, and each passage and section has an address', () =>
  forAll(fc.oneof({ arbitrary: jumble, weight: 4 }, anyText), (text) => {
    const letters = (some: string) => some.match(/ω/g)?.length ?? 0;
    for (const { division } of divided(text).ways) {
      const { passages, chapters, fault } = divided(text, { division });
      if (fault) continue;
      const notes = new Set(passages.flatMap((each) => each.notes));
      const kept =
        passages.map((each) => each.before + each.text).join() + [...notes];
      expect(letters(kept)).toBe(letters(text));
      const keys = passages.map(({ key }) => key);
      expect(keys).toEqual([...new Set(keys)].sort((a, b) => a - b));
      const numbering = { chapters, runs: runsOf(keys) };
      for (const key of keys)
        expect(spanAt(numbering, refOf(key, chapters))?.[0]).toBe(key);
      for (const { address } of sectionsOf(leavesOf(passages), chapters))
        expect(spanAt(numbering, address)).not.toBeNull();
    }
  }));
