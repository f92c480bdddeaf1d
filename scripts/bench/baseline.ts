import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Browser } from 'playwright/test';
import { freePort, LOOPBACK } from '../../local/process/ports';
import { BUILDS_FOLDER, spawnNext } from '../next';
import type { Stops } from './site';

// Inside the project, so that it is built by the same Next.
const FOLDER = path.resolve(BUILDS_FOLDER, 'baseline');

export interface PageText {
  title: string;
  paragraphs: string[];
}

export async function textAt(browser: Browser, url: string): Promise<PageText> {
  const page = await browser.newPage();
  await page.goto(url);
  const [title = '', ...paragraphs] = (
    await page.locator('main .prose').innerText()
  ).split(/\n+/);
  await page.close();
  return { title, paragraphs };
}

/** Builds and serves a bare Next.js page with the same text as one of ours. */
export async function startBaseline(
  { title, paragraphs }: PageText,
  stops: Stops,
): Promise<string> {
  console.log('Building the baseline…');
  const files = {
    'next.config.mjs': 'export default {};',
    'app/layout.js': `export const metadata = ${JSON.stringify({ title, description: paragraphs[0] })};
      export default ({ children }) => <html lang="en"><body>{children}</body></html>;`,
    'app/page.js': `const text = ${JSON.stringify(paragraphs)};
      export default () => <main><h1>{${JSON.stringify(title)}}</h1>{text.map((words, at) => <p key={at}>{words}</p>)}</main>;`,
  };
  mkdirSync(path.join(FOLDER, 'app'), { recursive: true });
  for (const [name, text] of Object.entries(files))
    writeFileSync(path.join(FOLDER, name), text);

  const env = { ...process.env, NODE_ENV: 'production' } as const;
  const build = spawnNext(['build', FOLDER], env);
  if ((await build.exited) !== 0)
    throw new Error(`${build.output()}\nThe baseline did not build.`);
  const port = await freePort();
  const server = spawnNext(
    ['start', FOLDER, '--hostname', LOOPBACK, '--port', String(port)],
    env,
  );
  stops.push(server.stop);
  if (!(await server.listensOn(port)))
    throw new Error(`${server.output()}\nThe baseline did not start.`);
  return `http://localhost:${port}/`;
}
