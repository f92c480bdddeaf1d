import Ajv from 'ajv';
import { existsSync, readFileSync } from 'node:fs';
import { AppHostingYamlConfig } from 'firebase-tools/lib/apphosting/yaml';
import schema from 'firebase-tools/schema/firebase-config.json';
import { readSettings, SETTING_NAMES } from '@/lib/platform/config/settings';
import config from '../firebase.json';

function faultsIn(candidate) {
  const validate = new Ajv({ strict: false, validateFormats: false }).compile(
    schema,
  );
  validate(candidate);
  return validate.errors ?? [];
}

test("firebase.json follows the Firebase CLI's schema, which would notice a slip", () => {
  expect(faultsIn(config)).toEqual([]);
  const { backendId, ...withoutId } = config.apphosting;
  expect(faultsIn({ ...config, apphosting: withoutId })).not.toEqual([]);
});

test('firebase.json names three rules files and the indexes, and all exist', () => {
  const { database, firestore, storage } = config;
  const files = [
    database.rules,
    firestore.rules,
    storage.rules,
    firestore.indexes,
  ];
  expect(files.filter((file) => !existsSync(file))).toEqual([]);
});

test('a deploy uploads no local data, backup or setting', () => {
  expect(config.apphosting.ignore).toEqual(
    expect.arrayContaining([
      readSettings({}).dataDir,
      'backups',
      '.env*',
      '.builds',
    ]),
  );
});

test('apphosting.yaml caps the number of servers', async () => {
  const { runConfig } =
    await AppHostingYamlConfig.loadFromFile('apphosting.yaml');
  expect(runConfig.maxInstances).toBeLessThanOrEqual(10);
});

test('.env.example lists every setting, and changes nothing when copied as it is', () => {
  const lines = readFileSync('.env.example', 'utf8').match(/^\w+=.*/gm);
  const example = Object.fromEntries(lines.map((line) => line.split('=')));
  expect(Object.keys(example)).toEqual(expect.arrayContaining(SETTING_NAMES));
  expect(readSettings(example)).toEqual(readSettings({}));
});
