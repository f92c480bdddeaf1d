import { programs } from '@/content/programs';
import { checkContent } from './check';
import { contentWith, SHIPPED, strayPrograms } from './content';
import { programsSchema } from './program-schema';

const [first, second] = programs;
const checkWith = (change) => () =>
  checkContent('content/programs.ts', programsSchema, [
    first,
    { ...second, ...change },
  ]);

test('an error names the file, the entry and the field', () => {
  expect(checkWith({ tuition: '$300' })).toThrow(
    'Please correct content/programs.ts:\n  entry 2 > tuition: Write an amount in dollars, such as 300',
  );
});

test('a program must have a page', () => {
  expect(strayPrograms(SHIPPED)).toEqual([]);
  const pages = SHIPPED.pages.filter(({ path }) => path !== first.path);
  expect(strayPrograms({ ...SHIPPED, pages })).toMatchObject([
    { id: first.id },
  ]);
});

test('every fault is reported at once', () => {
  expect(checkWith({ name: ' ', award: '' })).toThrow(
    /entry 2 > name: .+\n.+entry 2 > award: /,
  );
});

test.each([
  [
    'a repeated id',
    { id: first.id },
    `entry 2 > id: "${first.id}" is used twice`,
  ],
  ['a misspelt field', { tution: 300 }, /entry 2: .*"tution"/],
  ['no written work', { steps: [] }, 'entry 2 > steps: List at least one'],
  [
    'a page range that runs backwards',
    { steps: [{ ...second.steps[0], pages: { min: 9, max: 6 } }] },
    'entry 2 > steps > entry 1 > pages: The fewest pages must not be more than the most',
  ],
])('%s is refused', (_, change, message) => {
  expect(checkWith(change)).toThrow(message);
});

test('an edit that leans on a file which has gone is unreadable, and makes no page', () => {
  const { name, ...page } = SHIPPED.pages[1];
  const json = JSON.stringify({ ...page, path: '/gone', file: 'gone.mdx' });
  const { pages, unreadable } = contentWith([
    { key: 'pages/gone', action: 'saved', json },
  ]);
  expect([pages, unreadable]).toEqual([SHIPPED.pages, ['pages/gone']]);
});
