import { readFileSync } from 'node:fs';
import path from 'node:path';

/** The field that names a record in each part of a backup. */
const KEYS = {
  accounts: 'uid',
  documents: 'path',
  database: 'path',
  files: 'name',
};

/** Every record in a backup, by its part and its name. */
export function backupContents(folder: string) {
  return Object.fromEntries(
    Object.entries(KEYS).flatMap(([part, key]) =>
      readFileSync(path.join(folder, `${part}.jsonl`), 'utf8')
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line))
        .map((record) => [`${part}/${record[key]}`, record]),
    ),
  );
}
