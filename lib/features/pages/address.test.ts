import { readdirSync, readFileSync } from 'node:fs';
import { SHIPPED } from '@/lib/platform/content/content';
import { followed } from '@/lib/platform/content/pages';
import { addressFault, addressFor, isFixed } from './address';

const faultOf = (path: string) => addressFault(SHIPPED, 'new', path);

test('no page can take the address of a route, a rewrite or a public file, in any letter case', () => {
  const config = readFileSync('next.config.mjs', 'utf8');
  const addresses = [
    ...[...readdirSync('app'), ...readdirSync('public')]
      .filter((name) => name !== 'styles')
      .map((name) => `/${name}`),
    ...readdirSync('app/seminary').map((name) => `/seminary/${name}`),
    ...[...config.matchAll(/(?:source|destination): '(\/[^':]+)/g)].map(
      ([, path]) => path.replace(/\/$/, ''),
    ),
  ];
  expect(addresses).toEqual(
    expect.arrayContaining(['/api', '/moved', '/placeholder.svg']),
  );
  const variants = addresses.flatMap((path) => [
    path,
    path.toLowerCase(),
    path.toUpperCase(),
  ]);
  expect(variants.filter((path) => !faultOf(path))).toEqual([]);
});

test.each([
  ['/admin', 'needs the address /admin'],
  ['/about', '“About the Union” has the address'],
  ['/seminary/', 'Give the page an address'],
  ['/a/b', 'only small letters'],
  ['//example.org', 'only small letters'],
])('%s is refused, with why', (path, why) => {
  expect(faultOf(path)).toContain(why);
});

test.each([
  ['Café, and St John’s Day!', '/cafe-and-st-johns-day'],
  ['word '.repeat(50), `/word${'-word'.repeat(11)}`],
])('a title gives an address that can be used', (title, path) => {
  expect(`/${addressFor(title)}`).toBe(path);
  expect(faultOf(`/seminary${path}`)).toBeUndefined();
});

test('the pages that frames and routes depend on are fixed, and the rest are not', () => {
  const fixed = SHIPPED.pages.filter(isFixed).map(({ path }) => path);
  expect(fixed).toEqual(
    expect.arrayContaining(['/', '/seminary', '/seminary/apply', '/blogs']),
  );
  expect(fixed).not.toContain('/about');
});

test('a link follows a moved page, and keeps its fragment', () => {
  const pages = [{ path: '/new', formerPaths: ['/old'] }];
  expect(
    ['/old#top', '/old?a=b', '/older', 'https://example.org/old'].map((href) =>
      followed(pages, href),
    ),
  ).toEqual(['/new#top', '/new?a=b', '/older', 'https://example.org/old']);
});
