import fc from 'fast-check';
import { anyText } from '@/testing/properties';
import { exportsOf } from '../testing/evaluate';
import { rewritten } from './rewrite';

const SOURCE = `// The file's own words.
export const facts = {
  // Above the name.
  name: 'One',
  list: [
    // Above the first.
    { id: 'a', fee: 1 },
    // Above the second.
    { id: 'b', fee: 1_000 },
    // At the end.
  ],
} as const;
`;

const rewrite = (after: unknown) =>
  rewritten({
    file: 'content/facts.ts',
    source: SOURCE,
    name: 'facts',
    before: exportsOf(SOURCE).facts,
    after,
  });

test('a comment goes with what it stands above, and what is unchanged keeps its spelling', async () => {
  const list = [{ id: 'b', fee: 1000 }, { id: 'a', fee: null }, { id: 'c' }];
  expect(await rewrite({ name: 'Σοφία', list })).toBe(`// The file's own words.
export const facts = {
  // Above the name.
  name: 'Σοφία',
  list: [
    // Above the second.
    { id: 'b', fee: 1_000 },
    // Above the first.
    { id: 'a', fee: null },
    { id: 'c' },
    // At the end.
  ],
} as const;
`);
});

test('any value reads back as it was, so text never becomes code', async () => {
  const text = fc.oneof(
    anyText,
    fc.constantFrom('${a}', '`', '\'"', '*/', '\\', '\u2028'),
  );
  const entry = fc.record(
    { id: fc.constantFrom('a', 'b', 'c'), 'a note': text },
    { requiredKeys: [] },
  );
  const facts = fc.record(
    { name: text, list: fc.array(entry) },
    { requiredKeys: [] },
  );
  for (const after of fc.sample(facts, { seed: 325, numRuns: 40 }))
    expect(exportsOf(await rewrite(after)).facts).toEqual(after);
});
