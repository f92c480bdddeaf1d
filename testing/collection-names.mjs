import { execFileSync } from 'node:child_process';

/** With commas between. In a process of its own, because the declarations are server code, which a global set-up cannot load. */
export function collectionNames() {
  const print =
    "console.log(require('./lib/site/records').COLLECTIONS.map(({ name }) => name).join())";
  const flags = ['--conditions', 'react-server', '--require', 'tsx/cjs'];
  return String(execFileSync(process.execPath, [...flags, '-e', print])).trim();
}
