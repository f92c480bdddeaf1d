import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { BUILD_SETTING_NAMES } from '../lib/platform/config/settings';

const SOURCE_FOLDERS = ['app', 'components', 'content', 'lib', 'public'];
const ROOT_SOURCE = /^[^.].*\.(json|mjs|tsx?)$/;
const NOT_SOURCE =
  /\.test\.tsx?$|^testing$|^(eslint|jest|playwright)\.config\.|^next-env\.d\.ts$/;

/** Changes whenever a build of the project in `root` would. Dates of files play no part. */
export function fingerprint(root: string, env: NodeJS.ProcessEnv): string {
  const hash = createHash('sha256');
  hash.update(
    JSON.stringify(BUILD_SETTING_NAMES.map((name) => env[name] ?? '')),
  );

  function add(entry: string): void {
    if (NOT_SOURCE.test(path.basename(entry))) return;
    const file = path.join(root, entry);
    const stats = statSync(file, { throwIfNoEntry: false });
    if (stats?.isDirectory()) {
      for (const child of readdirSync(file).sort())
        add(path.join(entry, child));
    } else if (stats?.isFile()) {
      hash.update(`${entry}\0${stats.size}\0`).update(readFileSync(file));
    }
  }

  const rootFiles = readdirSync(root).filter((name) => ROOT_SOURCE.test(name));
  [...SOURCE_FOLDERS, ...rootFiles.sort()].forEach(add);
  return hash.digest('hex');
}
