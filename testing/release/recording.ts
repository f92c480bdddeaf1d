import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

/** The folder of each release that is held. */
export const RELEASES = readdirSync(__dirname)
  .filter((name) => name.startsWith('format-'))
  .map((name) => path.join(__dirname, name));

export const recorded = (release: string, name: string) =>
  JSON.parse(readFileSync(path.join(release, `${name}.json`), 'utf8'));
