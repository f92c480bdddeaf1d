import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { SHIPPED } from '@/lib/platform/content/content';
import { tuitionStatement } from '@/lib/platform/content/programs';
import { standInsIn } from '@/lib/site/getting-started/stand-ins';
import { temporaryFolder } from '../../local/testing/temporary-folder';
import { checkContent } from './content';
import { checkSettings, hostingSettings } from './settings';

const folder = temporaryFolder();
afterAll(() => rmSync(folder, { recursive: true }));

async function findings(yaml, env = {}) {
  const file = path.join(folder, 'apphosting.yaml');
  writeFileSync(file, yaml);
  return checkSettings(env, await hostingSettings(file))
    .map((finding) => finding.join(' '))
    .join('\n');
}

test('lists one finding for each sample mark in the content', async () => {
  const marks = readdirSync('content')
    .filter((file) => file.endsWith('.ts'))
    .flatMap(
      (file) =>
        readFileSync(`content/${file}`, 'utf8')
          .replace(/^\s*\/\/.*/gm, '')
          .match(/sample: true/gi) ?? [],
    );
  const found = await checkContent();
  expect(
    found.filter(([, text]) => /is a sample|confirm/.test(text)),
  ).toHaveLength(marks.length);
});

test('quotes the whole tuition sentence for the owner to confirm', async () => {
  expect(await checkContent()).toContainEqual([
    'fix',
    expect.stringContaining(`"${tuitionStatement(SHIPPED)}"`),
  ]);
});

test('finds marks at any depth, and example addresses whose mark was deleted', () => {
  const data = {
    contact: { email: 'contact@example.org' },
    programs: [{ id: 'one', awardIsSample: true, steps: [{ sample: true }] }],
    confirmed: { sample: false, url: 'https://notexample.org' },
  };
  expect(standInsIn(data).map(({ words }) => words)).toEqual([
    'contact > email is still contact@example.org',
    'programs > one > award is a sample',
    'programs > one > steps > entry 1 is a sample',
  ]);
});

test('names each missing setting', async () => {
  expect(await findings('runConfig: {}')).toMatch(
    /^fix SITE_URL is not set.*\nfix ADMIN_EMAILS is not set.*\nnote CONTACT_FORWARD_URL is not set.*\nnote JOBS_SECRET is not set.*\nfix FIREBASE_WEBAPP_CONFIG/,
  );
});

test('has nothing to fix when all are set', async () => {
  const yaml = `env:
  - { variable: SITE_URL, value: 'https://union.test' }
  - { variable: ADMIN_EMAILS, secret: admins }
  - { variable: JOBS_SECRET, secret: jobs }`;
  const env = {
    CONTACT_FORWARD_URL: 'https://forward.test/f',
    FIREBASE_WEBAPP_CONFIG: '{}',
  };
  expect(await findings(yaml, env)).toMatch(
    /^ok .*\nok .*\nnote CONTACT_FORWARD_URL is set on this computer only.*\nok .*$/,
  );
});

test.each([
  ['SITE_URL, value: union.test', 'fix SITE_URL must be a full address'],
  [
    'SITE_URL, value: "http://localhost:3000"',
    'fix SITE_URL must be the public',
  ],
  ['SITE_URL, secret: a, availability: [RUNTIME]', 'fix SITE_URL needs BUILD'],
  ['ADMIN_EMAILS, value: "a@example.org, b@union.test"', 'example address'],
  ['CLIENT_IP_HEADER, value: ""', 'fix CLIENT_IP_HEADER is empty'],
])('finds the fault in %s', async (entry, words) => {
  expect(await findings(`env: [{ variable: ${entry} }]`)).toContain(words);
});

test('names an apphosting.yaml that cannot be read', async () => {
  await expect(findings('env: [')).rejects.toThrow(
    'apphosting.yaml cannot be read',
  );
});
