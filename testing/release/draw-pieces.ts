import { execFileSync } from 'node:child_process';
import path from 'node:path';

/**
 * The words and links that today's code draws for each piece, given a release's content files.
 * It takes a process of its own, since Jest and Playwright cannot load components.
 */
export function drawPieces(content: object, pieces: object[]): string[][] {
  const drawn = execFileSync(
    process.execPath,
    ['--require', 'tsx/cjs', path.join(__dirname, 'draw-pieces-child.ts')],
    { input: JSON.stringify({ content, pieces }), encoding: 'utf8' },
  );
  return JSON.parse(drawn);
}
