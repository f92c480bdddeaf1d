import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { temporaryFolder } from '../local/testing/temporary-folder';
import { fingerprint } from './fingerprint';

const root = temporaryFolder();
afterAll(() => rmSync(root, { recursive: true }));

test.each([
  ['content/pages/about.mdx', true],
  ['next.config.mjs', true],
  ['package-lock.json', true],
  ['lib/features/blog/schema.test.ts', false],
  ['local/testing/clients.ts', false],
  ['local/auth.ts', false],
  ['docs/architecture.md', false],
  ['next-env.d.ts', false],
])('editing %s makes the build stale: %s', (name, stale) => {
  const file = path.join(root, name);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, 'old');
  const before = fingerprint(root, {});
  writeFileSync(file, 'new');
  expect(fingerprint(root, {}) !== before).toBe(stale);
});

test('only the settings that are baked into a build make it stale', () => {
  const plain = fingerprint(root, {});
  expect(fingerprint(root, { PORT: '4000', SITE_URL: '' })).toBe(plain);
  expect(fingerprint(root, { SITE_URL: 'https://example.org' })).not.toBe(
    plain,
  );
});
