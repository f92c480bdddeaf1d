import path from 'node:path';
import { readdirSync, readFileSync } from 'node:fs';
import { checkDeclaredRecords } from '@/scripts/doctor/records';
import { furnishedSite } from '@/testing/furnished-site';
import { everythingStored } from '@/testing/holdings';
import * as modules from './declared';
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

const sourcesWith = (pattern: RegExp) =>
  readdirSync('lib', { recursive: true })
    .map((file) => path.posix.join('lib', ...file.split(path.sep)))
    .filter(
      (file) =>
        /(?<!\.test)\.ts$/.test(file) &&
        pattern.test(readFileSync(file, 'utf8')),
    );

test('every module that declares something is listed', () => {
  const listed = readFileSync('lib/site/declared.ts', 'utf8').replaceAll(
    "'./",
    "'@/lib/site/",
  );
  const declaring = sourcesWith(
    /(=|=>)\s+define(Collection|Node|Folder|Counter|Job|Mailing|Notice)\(/,
  );
  // Those read the list, so work.ts adds them.
  expect(
    declaring.filter((file) => !listed.includes(`'@/${file.slice(0, -3)}'`)),
  ).toEqual([
    'lib/site/backups/nightly.ts',
    'lib/site/jobs/unused-pictures.ts',
    'lib/site/notices/sending.ts',
    'lib/site/notices/upkeep.ts',
    'lib/site/week/jobs.ts',
  ]);
});

test('a listed module exports nothing but declarations', () => {
  const exported = Object.values(modules).flatMap(Object.entries);
  expect(
    exported.filter(([, kind]) => !kind.type).map(([name]) => name),
  ).toEqual([]);
});

test('only a declared collection reaches Firestore, so no query escapes its index', () => {
  const reaching = sourcesWith(/\bqueryDocuments\(|firebase-admin\/firestore/);
  expect(reaching.map((file) => path.basename(file)).sort()).toEqual([
    'admin.ts',
    'collection.ts',
    'document-values.ts',
    'documents.ts',
    'probe.ts',
    'stored.ts',
  ]);
});
