import { createHash } from 'node:crypto';
import {
  appendFileSync,
  cpSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { temporaryFolder } from '../../local/testing/temporary-folder';
import { requireFreeFolder } from './save';
import { verifyBackup } from './verify';

const FIXTURE = path.join(__dirname, 'testing/format-1');
const [BLOB] = readdirSync(path.join(FIXTURE, 'files'));

let folder;
const at = (name) => path.join(folder, name);
beforeEach(() =>
  cpSync(FIXTURE, (folder = temporaryFolder()), { recursive: true }),
);
afterEach(() => rmSync(folder, { recursive: true }));

function editManifest(edit) {
  const manifest = JSON.parse(readFileSync(at('manifest.json'), 'utf8'));
  edit(manifest);
  writeFileSync(at('manifest.json'), JSON.stringify(manifest));
}

test.each([
  'accounts.jsonl',
  'documents.jsonl',
  'database.jsonl',
  'files.jsonl',
  `files/${BLOB}`,
])(
  'names %s when one bit is changed, and when it is cut short or gone',
  async (name) => {
    const bytes = readFileSync(at(name));
    bytes[20] ^= 1;
    writeFileSync(at(name), bytes);
    const mismatch = new RegExp(`damaged: ${name}.* does not match`);
    await expect(verifyBackup(folder)).rejects.toThrow(mismatch);
    truncateSync(at(name), 10);
    await expect(verifyBackup(folder)).rejects.toThrow(mismatch);
    rmSync(at(name));
    await expect(verifyBackup(folder)).rejects.toThrow(
      new RegExp(`${name}.* is missing`),
    );
  },
);

test.each([
  ['no manifest.json', () => rmSync(at('manifest.json'))],
  ['manifest.json cannot be read', () => truncateSync(at('manifest.json'), 40)],
  [
    'manifest.json cannot be read',
    () => editManifest((m) => delete m.parts.files),
  ],
  ['is in format 3', () => editManifest((m) => (m.format = 3))],
  ['should have 99', () => editManifest((m) => (m.parts.files.records = 99))],
])('refuses with "%s"', async (words, damage) => {
  damage();
  await expect(verifyBackup(folder)).rejects.toThrow(words);
});

test('refuses a line that is no record, though the checksum agrees', async () => {
  appendFileSync(
    at('files.jsonl'),
    '{"name":"a","size":1,"sha256":"../manifest.json"}\n',
  );
  const sha256 = createHash('sha256')
    .update(readFileSync(at('files.jsonl')))
    .digest('hex');
  editManifest((manifest) => (manifest.parts.files.sha256 = sha256));
  await expect(verifyBackup(folder)).rejects.toThrow(
    'line 2 of files.jsonl is not a record',
  );
});

test('refuses what is not a folder', async () => {
  await expect(verifyBackup(at('manifest.json'))).rejects.toThrow(
    'is not a folder',
  );
});

test('a backup is written only where it replaces nothing but its own unfinished work', () => {
  expect(() => requireFreeFolder(folder)).toThrow('is not empty');
  expect(() => requireFreeFolder(at('manifest.json'))).toThrow('is a file');
  expect(() => requireFreeFolder(at('new/deeper'))).not.toThrow();
  writeFileSync(at('unfinished-backup'), '');
  expect(() => requireFreeFolder(folder)).not.toThrow();
});
