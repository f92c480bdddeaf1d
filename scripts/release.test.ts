import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { drawPieces } from '../testing/release/draw-pieces';
import { npmRun } from '../testing/release/npm-run';
import { losses } from '../testing/release/pattern';
import { recorded, RELEASES } from '../testing/release/recording';

// What a release promises that needs no running site. e2e/release.spec.ts has the rest.

const scratch = mkdtempSync(path.join(tmpdir(), 'union-release-'));
afterAll(() => rmSync(scratch, { recursive: true }));

describe.each(RELEASES.map((release) => [path.basename(release), release]))(
  'the release held in %s',
  (_name, release) => {
    test('its scripts are all in package.json', () => {
      const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
      expect(Object.keys(scripts)).toEqual(
        expect.arrayContaining(recorded(release, 'scripts')),
      );
    });

    test('its content files are accepted, and each MDX piece draws what it drew', () => {
      const pieces = recorded(release, 'pieces');
      const drawn = drawPieces(recorded(release, 'content'), pieces);
      expect(
        pieces.flatMap(({ name, draws }, index) =>
          losses(draws, drawn[index], name),
        ),
      ).toEqual([]);
    });
  },
);

const PROJECT = JSON.stringify({
  projectId: 'demo-release',
  databaseURL: 'http://127.0.0.1?ns=demo-release',
  storageBucket: 'demo-release.appspot.com',
  apiKey: 'local',
  authDomain: 'localhost',
});

// To honour these would take a build, a real project or a whole test run. A command that
// refuses a bad value by name has at least been found, taken its arguments and read the setting.
test.each([
  ['start', { SITE_URL: 'wrong' }, 'SITE_URL must be'],
  ['dev', { SAMPLE_DATA: 'wrong' }, 'SAMPLE_DATA must be'],
  [
    'test jest --listTests',
    { LOCAL_FIRESTORE: 'wrong' },
    'LOCAL_FIRESTORE must be',
  ],
  ['test e2e --list', { CHROME_PATH: 'wrong' }, 'CHROME_PATH is not'],
  [
    'migrate',
    {
      FIREBASE_WEBAPP_CONFIG: PROJECT,
      GOOGLE_APPLICATION_CREDENTIALS: 'wrong',
    },
    /Firebase project demo-release[^]*GOOGLE_APPLICATION_CREDENTIALS names/,
  ],
  [
    'bench throughput lighthouse bytes live chat scale memory wrong',
    {},
    'no part called wrong',
  ],
])('npm run %s reads what it is given', async (command, settings, words) => {
  expect(
    await npmRun(command.split(' '), { DATA_DIR: scratch, ...settings }),
  ).toEqual({ code: 1, output: expect.stringMatching(words) });
});

describe('a recorded answer', () => {
  const pattern = { id: 'post-{text}', at: '{number}', items: ['a', { b: 1 }] };
  const answer = { id: 'post-7', at: 7, items: ['a', { b: 1 }] };

  test('allows added fields and entries', () => {
    const items = ['z', 'a', { b: 1, c: 2 }];
    expect(losses(pattern, { ...answer, items, added: true })).toEqual([]);
  });

  test.each([
    { id: undefined },
    { id: 'page-7' },
    { at: '7' },
    { items: ['a'] },
    { items: ['a', { b: 2 }] },
    { items: [{ b: 1 }, 'a'] },
  ])('finds a loss in %p', (change) => {
    expect(losses(pattern, { ...answer, ...change })).toHaveLength(1);
  });
});
