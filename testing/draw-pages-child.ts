import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { createElement } from 'react';
import { prerender } from 'react-dom/static';
import * as runtime from 'react/jsx-runtime';

// They are drawn as the build draws them: on the server, from the files alone.
process.env.NEXT_PHASE = 'phase-production-build';
const load = createRequire(__filename);
const guard = load.resolve('server-only');
load.cache[guard] = { id: guard, loaded: true, exports: {} };
const components = load('../mdx-components').useMDXComponents();
const { PageBody } = load('../components/content/page-body');

async function draw({ file, body }) {
  const { evaluate } = await import('@mdx-js/mdx');
  const { prelude } = await prerender(
    file === undefined
      ? createElement(PageBody, { body })
      : createElement((await evaluate(file, runtime)).default, { components }),
    { progressiveChunkSize: Infinity },
  );
  return (await new Response(prelude).text()).replaceAll('<!-- -->', '');
}

const pages = JSON.parse(readFileSync(0, 'utf8'));
void Promise.all(pages.map(draw)).then((drawn) =>
  console.log(JSON.stringify(drawn)),
);
