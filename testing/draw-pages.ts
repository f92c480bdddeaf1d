import { execFileSync } from 'node:child_process';
import path from 'node:path';

type Source = { file: string } | { body: string };

/**
 * The HTML of each: a file's text compiled as MDX, or a stored body. It takes a process of its own,
 * since Jest cannot load components, so ask for all at once.
 */
export function drawPages(sources: Source[]): (source: Source) => string {
  const drawn = JSON.parse(
    execFileSync(
      process.execPath,
      ['--require', 'tsx/cjs', path.join(__dirname, 'draw-pages-child.ts')],
      { input: JSON.stringify(sources), encoding: 'utf8', maxBuffer: 2 ** 26 },
    ),
  );
  const keys = sources.map((source) => JSON.stringify(source));
  return (source) => drawn[keys.indexOf(JSON.stringify(source))];
}
