import { readdirSync, readFileSync } from 'node:fs';
import { SHIPPED } from './content';
import { shownIn } from './navigation';

const { glossary, topics } = SHIPPED;
const pages = [...SHIPPED.pages, ...SHIPPED.hiddenPages].filter(
  ({ file }) => file,
);
const proseOf = (file) => readFileSync(`content/pages/${file}`, 'utf8');

test('every MDX file is listed as a page, once', () => {
  expect(pages.map(({ file }) => file).sort()).toEqual(
    readdirSync('content/pages').sort(),
  );
});

test('every link to a glossary term or a card finds it', () => {
  const anchors = [
    ...glossary.map(({ id }) => `/glossary#${id}`),
    ...topics.map(({ id }) => `/about#${id}`),
  ];
  const links = pages.flatMap(
    ({ file }) => proseOf(file).match(/\/(glossary|about)#[^)"]+/g) ?? [],
  );
  expect(links).not.toEqual([]);
  expect(links.filter((link) => !anchors.includes(link))).toEqual([]);
});

test.each(pages)(
  '$file leaves fees and lengths to the program data',
  ({ file }) => {
    expect(proseOf(file)).not.toMatch(/\$\d|\d pages/);
  },
);

test('Formation is in the side navigation and not in the menu', () => {
  expect(shownIn(SHIPPED, 'seminary')).toContainEqual({
    label: 'Formation',
    href: '/seminary/formation',
    inMenu: false,
  });
});
