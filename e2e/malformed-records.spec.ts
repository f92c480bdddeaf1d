import { readdirSync } from 'node:fs';
import path from 'node:path';
import { damage } from '@/testing/damage';
import { collections } from '@/testing/empty-backend';
import { THOROUGH } from '@/testing/thorough';
import { expect, menuButton } from './fixtures';
import { test } from './fragile-site';
import { publish } from './posts';

const FROM_AN_EMAIL = [
  '/follow/confirm',
  '/follow/leave',
  '/notices/stop',
  '/sign-in',
];

/** Every screen whose address names no record. */
const SCREENS = [
  ...['/', '/blogs', '/clergy', '/seminary/events'],
  ...readdirSync('app', { recursive: true, encoding: 'utf8' })
    .filter((file) => /^[^[]+page\.tsx$/.test(file))
    .map((file) => `/${path.dirname(file).split(path.sep).join('/')}`)
    .filter((address) => !FROM_AN_EMAIL.includes(address)),
];

// lib/site/malformed.server.test.ts reads every spoiled record. This shows that screens can draw what gets through.
test('malformed records in every collection and node break no screen @thorough', async ({
  site,
  newMember,
}) => {
  test.slow();
  const { word, member } = site;
  const { page, uid } = await newMember({ name: word, email: member.email });
  expect(uid).toBe(member.uid);
  const role = site.database().ref(`members/${uid}/role`);
  await role.set('admin');
  const { repair } = await damage(
    {
      database: site.database(),
      firestore: site.firestore(),
      collections: collections(),
    },
    [word, uid],
    (_copy, number) => number % (THOROUGH ? 3 : 11) === 0,
  );
  // Any write drops the pages that were drawn before the damage.
  await publish(site.admin);

  try {
    const own = [`/users/${word}`, `/blogs/${word}`, `/search?q=${word}`];
    for (const address of [...SCREENS, ...own]) {
      const response = await page.goto(address);
      expect(response.status(), address).toBe(200);
      await expect(menuButton(page)).toBeVisible();
      const main = page.getByRole('main');
      await expect(main.getByText('Loading...'), address).toHaveCount(0);
      await expect(main.getByRole('alert'), address).toHaveCount(0);
      await expect(main.getByRole('heading', { level: 1 })).toBeVisible();
    }
  } finally {
    await repair();
    await role.set('member');
  }
});
