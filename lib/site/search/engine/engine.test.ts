import fc from 'fast-check';
import { plainProse } from '@/lib/platform/prose/plain';
import { anyText, forAll } from '@/testing/properties';
import { anyProse, anyQuery, scanFinds } from '@/testing/search';
import { excerptOf, marksIn } from './excerpt';
import { beginningsOf, rootOf } from './forms';
import { pack, unpack } from './packing';
import { parseQuery } from './query';
import { readable } from './readable';
import { scan } from './scan';
import { WordIndex } from './word-index';
import { keysIn, wordsIn } from './words';

const docOf = (doc, at = 0) => ({
  ...{ id: String(at), at: 0, title: '', text: '' },
  ...(typeof doc === 'string' ? { text: doc } : doc),
});

function indexOf(docs) {
  const index = new WordIndex();
  docs.forEach((doc, at) => index.put(docOf(doc, at)));
  return index;
}

/** The ids of those that match, best first. */
function ranked(index, typed: string, slips = false) {
  const { entries, scores } = scan(index, parseQuery(typed, slips));
  return entries
    .map(({ id }, at) => ({ id, score: scores[at] }))
    .sort((a, b) => b.score - a.score)
    .map(({ id }) => id);
}

const marked = (text: string, typed: string, slips = false) =>
  marksIn(text, parseQuery(typed, slips)).map((span) => text.slice(...span));

test.each([
  ['illumin', 'Of illumination', 'illumination'],
  ['lumina', 'Of illumination', 'illumination'],
  ['forgive', 'forgiveness', 'forgiveness'],
  ['forgiving', 'He forgave them', 'forgave'],
  ['pray', 'Praying', 'Praying'],
  ['mysteries', 'a mystery', 'mystery'],
  ['child', 'the children’s hour', 'children’s'],
  ['aeon', 'Æons', 'Æons'],
  ['sophia', 'So\u00adphia', 'So\u00adphia'],
  ['γνωσις', 'Γνῶσις', 'Γνῶσις'],
  ['ΓΝΏΣΙΣ'.normalize('NFD'), 'γνωϲιϲ', 'γνωϲιϲ'],
  ['ⲙⲛⲧⲉⲣⲟ', 'ⲧⲙⲛ̅ⲧⲉⲣⲟ', 'ⲧⲙⲛ̅ⲧⲉⲣⲟ'],
  ['ⲓ̅ⲥ̅', 'ⲡⲉϫⲉ Ⲓⲥ', 'Ⲓⲥ'],
  ['福音', '我们今天一起阅读多马福音的第一章', '福音'],
  ['音', '多马福音', '音'],
  ['Thomas', '我读Thomas福音', 'Thomas'],
  ['พระ', 'ขอบคุณพระเจ้า', 'พระ'],
  ['복음', '도마복음을', '복음'],
  ['Yaldabaoth', 'said <Y>aldabaoth', 'Y>aldabaoth'],
  ['Quran', 'the Qur’an', 'Qur’an'],
  ["Qur'an", 'the Quran', 'Quran'],
  ['Quran', 'the Qurʾān', 'Qurʾān'],
  ['preexistence', 'of pre-existence', 'pre-existence'],
  ['pre-existence', 'of preexistence', 'preexistence'],
  ['"pre existence"', 'of pre-existence', 'pre-existence'],
  ['light', 'the li[gh]t', 'li[gh]t'],
  ['1200', 'It costs $1,200.', '1,200'],
  ['constructor', 'a constructor', 'constructor'],
])('%s finds “%s”', (typed, text, word) => {
  expect(ranked(indexOf([text]), typed)).toEqual(['0']);
  expect(marked(text, typed)).toEqual([word]);
});

test.each([
  ['300', '1300 and 3000'],
  ['35', 'Thomas 3-5'],
  ['light dark', 'light alone'],
  ['"light of the world"', 'the world of the light'],
  ['"light of the world"', 'light of a world'],
  ['"pray"', 'praying'],
  ['gnasis', 'gnosis'],
])('%s does not find “%s”', (typed, text) => {
  expect(ranked(indexOf([text]), typed)).toEqual([]);
});

test('any slip of one letter is forgiven, and two are not', () => {
  for (const word of ['light', 'γνωσισ', 'eucharist'])
    for (let at = 0; at < word.length; at++) {
      const [before, after] = [word.slice(0, at), word.slice(at)];
      for (const typed of [
        `${before}x${after}`,
        `${before}x${after.slice(1)}`,
        before + after.slice(1),
        before + (after[1] ?? '') + after[0] + after.slice(2),
      ])
        expect([typed, marked(word, typed, true)]).toEqual([typed, [word]]);
    }
  expect(marked('eucharist', 'uecharixt', true)).toEqual([]);
});

test('a phrase comes first, then a title, then whole words, then parts', () => {
  const index = indexOf([
    'delight in the underworld',
    'lighthouses are worldwide',
    'the world needs light, light, light',
    { title: 'A world of light' },
    'You are the light of the world',
    { title: 'The Light of the World' },
  ]);
  expect(ranked(index, 'light of the world').join('')).toBe('543210');
});

test('a phrase does not run from a title into its text, nor from one record into the next', () => {
  const index = indexOf([{ title: 'holy', text: 'light holy' }, 'light']);
  expect(ranked(index, '"holy light"')).toEqual([]);
});

test('an excerpt is short, shows the phrase, and has no Markdown', () => {
  const filler = 'The world has light. '.repeat(40);
  const text = `${filler}\n\n[A link](/light-of-the-world) ${filler} You are the *light* of the world.[^1] ${filler}\n\n[^1]: A note.`;
  const excerpt = excerptOf(
    docOf({ text, markdown: true }),
    parseQuery('light of the world'),
  );
  expect(excerpt).toMatch(/^….+You are the light of the world\. The.+…$/);
  expect(excerpt.length).toBeLessThan(245);
});

test('no match is ever missed, as records are added, changed, removed and stored', async () => {
  let matched = 0;
  const step = fc.tuple(
    fc.nat(5),
    fc.option(fc.record({ title: anyProse, text: anyProse })),
  );
  const steps = fc.array(step, { minLength: 4 });
  await fc.assert(
    fc.asyncProperty(
      steps,
      steps,
      fc.array(anyQuery, { minLength: 5 }),
      async (before, after, queries) => {
        const records = new Map();
        function apply(index, changes) {
          for (const [id, doc] of changes) {
            if (doc) index.put(docOf(doc, id));
            else index.entries.delete(String(id));
            records.set(String(id), doc);
          }
          return index;
        }
        const packed = await pack({
          index: apply(new WordIndex(), before),
          readAt: 0,
        });
        const index = apply((await unpack(packed)).index, after);
        for (const query of queries) {
          const expected = [...records]
            .filter(([, doc]) => doc && scanFinds(query, doc))
            .map(([id]) => id);
          const found = ranked(index, query);
          matched += expected.length;
          expect(found).toEqual(expect.arrayContaining(expected));
          expect(found.filter((id) => !records.get(id))).toEqual([]);
        }
      },
    ),
    { seed: 325, numRuns: 200, endOnFailure: true },
  );
  expect(matched).toBeGreaterThan(1000);
});

test('any text is found by each word of its own, and by itself in quotation marks', () => {
  forAll(anyText, (text) => {
    const index = indexOf([text]);
    const words = [...wordsIn(text)];
    expect(words.map(({ key }) => key)).toEqual(keysIn(text));
    if (words.length === 0) return;
    for (const typed of [
      ...words.slice(0, 5).map(({ start, end }) => text.slice(start, end)),
      `"${text.replace(/["“”„«»＂]/g, ' ')}"`,
    ]) {
      expect(ranked(index, typed)).toEqual(['0']);
      const edges = marksIn(text, parseQuery(typed, true)).flat();
      expect(edges.length).toBeGreaterThan(0);
      expect(edges).toEqual(edges.toSorted((a, b) => a - b));
      expect(excerptOf(docOf(text), parseQuery(typed)).length).toBeLessThan(
        245,
      );
    }
  });
});

test('every form of a word has one of the beginnings that are looked for', () => {
  const ending = fc.constantFrom(
    ...' s es ed ing ies ied y ly ness ful ation ational ability able izer ism'.split(
      ' ',
    ),
  );
  const base = fc.constantFrom(
    ...'d l t sk pra happ forgiv illumin hop hopp sens gener cr child gave'.split(
      ' ',
    ),
  );
  for (const [start, one, other] of fc.sample(fc.tuple(base, ending, ending), {
    seed: 325,
    numRuns: 5000,
  }))
    if (rootOf(start + one) === rootOf(start + other))
      expect([
        start + one,
        start + other,
        beginningsOf(start + one).some((each) =>
          (start + other).startsWith(each),
        ),
      ]).toEqual([start + one, start + other, true]);
});

test('Markdown that is spared the parser has the words that the parser gives', () => {
  const piece = fc.constantFrom(
    ...[
      'light',
      'Γνῶσις',
      'é',
      '7',
      '1. ',
      ' ',
      ' ',
      '\n',
      '\n\n',
      '\n\n',
      '*',
      '**',
      '_',
      '-',
      '- ',
      '’',
      ',',
    ],
    ...[
      '# ',
      '> ',
      '|',
      '[',
      '](/a)',
      '![',
      '[^1]',
      '[^1]: ',
      '\\',
      '&#x61;',
      '<br>',
      '`',
      '    ',
    ],
  );
  for (const text of fc.sample(
    fc.string({ unit: piece, minLength: 6, maxLength: 25 }),
    { seed: 325, numRuns: 1500 },
  ))
    expect([text, keysIn(readable(text))]).toEqual([
      text,
      keysIn(plainProse(text)),
    ]);
});

test('a stored copy keeps no word of what was removed, and a damaged one is refused', async () => {
  const index = indexOf(['secret words', 'open words']);
  index.entries.delete('0');
  const packed = await pack({ index, readAt: 7 });
  expect(await unpack(packed)).toMatchObject({
    readAt: 7,
    index: { vocabulary: ['open', 'words'] },
  });
  expect(await unpack(packed.subarray(0, -9))).toBeNull();
});
