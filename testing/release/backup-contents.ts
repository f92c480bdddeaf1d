import { readFileSync } from 'node:fs';
import path from 'node:path';

/** The field that names a record in each part of a backup. */
const KEYS = {
  accounts: 'uid',
  documents: 'path',
  database: 'path',
  files: 'name',
};

/** Every record in a backup, by its part and its name. The database's are gathered as in format 1, two keys down. */
export function backupContents(folder: string) {
  const contents = {};
  for (const [part, key] of Object.entries(KEYS)) {
    const lines = readFileSync(path.join(folder, `${part}.jsonl`), 'utf8');
    for (const line of lines.split('\n').filter(Boolean)) {
      const record = JSON.parse(line);
      const keys = record[key].split('/');
      if (part !== 'database' || keys.length <= 2) {
        contents[`${part}/${record[key]}`] = record;
        continue;
      }
      const top = keys.slice(0, 2).join('/');
      const { value } = (contents[`${part}/${top}`] ??= {
        path: top,
        value: {},
      });
      const parent = keys
        .slice(2, -1)
        .reduce((node, name) => (node[name] ??= {}), value);
      parent[keys.at(-1)] = record.value;
    }
  }
  return contents;
}
