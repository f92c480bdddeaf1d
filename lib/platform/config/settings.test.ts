import { forAll, anyText } from '@/testing/properties';
import { readSettings, SETTING_NAMES } from './settings';

const PROJECT = {
  projectId: 'sample-union',
  databaseURL: 'https://database.example.org',
  storageBucket: 'sample-bucket',
  apiKey: 'sample-key',
  authDomain: 'auth.example.org',
};

const withProject = (fields = {}) => ({
  SITE_URL: 'https://example.org',
  FIREBASE_WEBAPP_CONFIG: JSON.stringify({ ...PROJECT, ...fields }),
});

test('with nothing set, the site runs on the local backend', () => {
  expect(readSettings({})).toMatchObject({
    backend: 'local',
    project: { projectId: expect.stringMatching(/^demo-/) },
    port: 3000,
    dataDir: '.data',
    sampleData: true,
    siteUrl: 'http://localhost:3000',
  });
});

test('a blank setting counts as unset', () => {
  const blanks = Object.fromEntries(SETTING_NAMES.map((name) => [name, ' ']));
  expect(readSettings(blanks)).toEqual(readSettings({}));
});

test.each([
  [{ PORT: ' 65535 ' }, { port: 65535, siteUrl: 'http://localhost:65535' }],
  [{ SAMPLE_DATA: 'OFF' }, { sampleData: false }],
  [
    { SITE_URL: 'https://Example.org/blogs/' },
    { siteUrl: 'https://example.org' },
  ],
  [{ GCLOUD_PROJECT: 'demo-other' }, { project: { projectId: 'demo-other' } }],
  [withProject({ appId: 'extra' }), { backend: 'firebase', project: PROJECT }],
])('%j is understood', (env, expected) => {
  expect(readSettings(env)).toMatchObject(expected);
});

test('a real project named in the shell is never used locally', () => {
  expect(readSettings({ GCLOUD_PROJECT: 'sample-union' })).toEqual(
    readSettings({}),
  );
});

test.each([
  ...['0', '65536', '80.5', 'eighty'].map((port) => [
    'PORT',
    port,
    '1 to 65535',
  ]),
  ['SAMPLE_DATA', 'perhaps', 'on or off'],
  ['SITE_URL', 'example.org', 'full address'],
  ['SITE_URL', 'ftp://example.org', 'full address'],
  ['FIREBASE_WEBAPP_CONFIG', '{ projectId: "a" }', 'JSON'],
  ['FIREBASE_WEBAPP_CONFIG', '{"projectId":"a"}', 'databaseURL'],
])('%s=%s is refused in one line that names it', (name, value, words) => {
  expect(() => readSettings({ [name]: value })).toThrow(
    new RegExp(`^${name} must .*${words}.*\\.$`),
  );
});

test('any text is either accepted or refused by name', () => {
  forAll(anyText, (text) => {
    for (const name of [
      'PORT',
      'SAMPLE_DATA',
      'SITE_URL',
      'FIREBASE_WEBAPP_CONFIG',
    ]) {
      for (const value of [text, `https://${text}`]) {
        try {
          readSettings({ [name]: value });
        } catch (error) {
          expect(error.message).toMatch(new RegExp(`^${name} must .*$`));
        }
      }
    }
  });
});

test.each([
  'FIREBASE_AUTH_EMULATOR_HOST',
  'FIREBASE_STORAGE_EMULATOR_HOST',
  'FIRESTORE_EMULATOR_HOST',
  'FIREBASE_DATABASE_EMULATOR_HOST',
])('%s is refused beside a real project, and allowed beside a demo', (name) => {
  const emulator = { [name]: 'localhost:9000' };
  expect(() => readSettings({ ...withProject(), ...emulator })).toThrow(
    `${name} must not be set`,
  );
  const demo = withProject({ projectId: 'demo-union' });
  expect(readSettings({ ...demo, ...emulator }).project.projectId).toBe(
    'demo-union',
  );
});

test.each([
  [{ SMTP_URL: 'smtp://example.org' }, 'MAIL_FROM must be set beside'],
  [{ SMTP_URL: 'smtps://me:pa/ss@example.org' }, 'write / as %2F'],
  [{ MAIL_FROM: 'The Office' }, 'MAIL_FROM must be one email address'],
  [{ MAIL_FROM: 'a@example.org, b@example.org' }, 'MAIL_FROM must be one'],
  [{ MAIL_PER_DAY: '1,000' }, 'MAIL_PER_DAY must be a whole number'],
  [{ PUSH_PRIVATE_KEY: 'a'.repeat(43) }, 'must be set together'],
  [{ PUSH_PUBLIC_KEY: 'a'.repeat(43) }, 'PUSH_PUBLIC_KEY must be the 87'],
])('names the fault in %j', (env, words) => {
  expect(() => readSettings(env)).toThrow(words);
});

test.each([
  ['office@example.org', ''],
  ['The Office <office@example.org>', 'The Office'],
  ['"Office, The" <office@example.org>', 'Office, The'],
])('reads the sender %s', (MAIL_FROM, name) => {
  expect(
    readSettings({ SMTP_URL: 'smtp://example.org', MAIL_FROM }).mail.from,
  ).toEqual({ name, address: 'office@example.org' });
});
