import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';

const load = createRequire(__filename);
const { content, pieces } = JSON.parse(readFileSync(0, 'utf8'));

// The release's facts take the place of today's, before anything has read and checked them.
for (const [file, facts] of Object.entries(content)) {
  const name = load.resolve(`../../content/${file}`);
  load(name);
  load.cache[name].exports = facts;
}
const components = load('../../mdx-components').useMDXComponents();

const drawn = pieces.map(({ name, attributes, children }) => {
  if (!components[name]) throw new Error(`There is no piece called ${name}.`);
  const html = renderToStaticMarkup(
    createElement(components[name], attributes, children),
  );
  return [...`>${html}`.matchAll(/ (?:href|lang)="(.*?)"|>([^<]+)/g)]
    .map(([, attribute, words]) => (attribute ?? words).trim())
    .filter(Boolean);
});
console.log(JSON.stringify(drawn));
