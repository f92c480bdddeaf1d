import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { createElement } from 'react';
import { prerender } from 'react-dom/static';

const load = createRequire(__filename);
const { content, pieces } = JSON.parse(readFileSync(0, 'utf8'));

// The release's facts take the place of today's, before anything has read and checked them.
for (const [file, facts] of Object.entries(content)) {
  const name = load.resolve(`../../content/${file}`);
  load(name);
  load.cache[name].exports = facts;
}
// They are drawn as the build draws them: on the server, from the files alone.
process.env.NEXT_PHASE = 'phase-production-build';
const guard = load.resolve('server-only');
load.cache[guard] = { id: guard, loaded: true, exports: {} };
const components = load('../../mdx-components').useMDXComponents();

async function draw({ name, attributes, children }) {
  if (!components[name]) throw new Error(`There is no piece called ${name}.`);
  const { prelude } = await prerender(
    createElement(components[name], attributes, children),
  );
  const html = (await new Response(prelude).text()).replaceAll('<!-- -->', '');
  return [...`>${html}`.matchAll(/ (?:href|lang)="(.*?)"|>([^<]+)/g)]
    .map(([, attribute, words]) => (attribute ?? words).trim())
    .filter(Boolean);
}

void Promise.all(pieces.map(draw)).then((drawn) =>
  console.log(JSON.stringify(drawn)),
);
