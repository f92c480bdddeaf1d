import path from 'node:path';
import { readdirSync, readFileSync } from 'node:fs';
import { checkDeclaredRecords } from '@/scripts/doctor/records';
import { furnishedSite } from '@/testing/furnished-site';
import { everythingStored } from '@/testing/holdings';
import { COLLECTIONS, FOLDERS, HOLDINGS, NODES } from './records';

test('all that a busy site stores is declared, and the doctor can read it', async () => {
  const declared = [
    ...COLLECTIONS,
    ...NODES,
    ...FOLDERS,
    { name: 'accounts' },
  ].map(({ name }) => name);
  const { word } = await furnishedSite();
  const stored = await everythingStored();
  const places = stored
    .filter((line) => line.includes(word))
    .map((line) => /^\/?(\w+)/.exec(line)[1]);
  expect(places.length).toBeGreaterThan(20);
  expect(declared).toEqual(expect.arrayContaining(places));
  expect(JSON.stringify(await checkDeclaredRecords())).not.toContain(word);
});

test('no two kinds share a name, or a place in the download', () => {
  for (const names of [
    COLLECTIONS.map(({ name }) => name),
    NODES.map(({ name }) => name),
    HOLDINGS.flatMap((holding) => holding.export || []),
  ])
    expect([...new Set(names)]).toEqual(names);
});

test('only a declared collection reaches Firestore, so no query escapes its index', () => {
  const reaching = readdirSync('lib', { recursive: true }).filter(
    (file) =>
      /(?<!\.test)\.ts$/.test(file) &&
      /\bqueryDocuments\(|firebase-admin\/firestore/.test(
        readFileSync(path.join('lib', file), 'utf8'),
      ),
  );
  expect(reaching.map((file) => path.basename(file)).sort()).toEqual([
    'admin.ts',
    'collection.ts',
    'documents.ts',
    'probe.ts',
  ]);
});
