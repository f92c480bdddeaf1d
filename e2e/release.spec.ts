import path from 'node:path';
import type { Page } from 'playwright/test';
import { backupContents } from '../testing/release/backup-contents';
import { person } from '../testing/release/caller';
import { type OpenSite, openSite } from '../testing/release/open-site';
import { losses, patternOf } from '../testing/release/pattern';
import {
  correctedAnswers,
  recorded,
  RELEASES,
} from '../testing/release/recording';
import { expect, logIn, test } from './fixtures';

async function replay({ ask }: OpenSite, exchanges) {
  const lost: string[] = [];
  for (const { request, answer } of exchanges)
    lost.push(...losses(answer, await ask(request), `${request.call} `));
  expect(lost).toEqual([]);
}

async function replayWrites(open: OpenSite, { writes, forwarded }) {
  open.forwarder.accepting = true;
  await replay(open, writes);
  await expect
    .poll(() => open.forwarder.accepted)
    .toEqual(expect.arrayContaining(forwarded));
}

async function succeeds({ run }: OpenSite, ...args: string[]) {
  const { code, output } = await run(...args);
  expect(code, output).toBe(0);
  return output;
}

const expectDrawn = (picture) =>
  expect(picture).not.toHaveJSProperty('naturalWidth', 0);

async function findUnsentWork(page: Page, url: string, stored) {
  const field = (name: string) =>
    page.getByRole('textbox', { name, exact: true });
  const message = (text: string) =>
    page.getByRole('article').filter({ hasText: text });

  await page.goto(`${url}/robots.txt`);
  await page.evaluate((all) => void Object.assign(localStorage, all), stored);
  await page.goto(`${url}/meta`);
  await logIn(page, person('member'));

  await expect(field('Type your message')).toHaveValue('A sample half typed');
  const waited = message('A sample that waited.');
  await expect(waited).toContainText('Sent');
  await expectDrawn(waited.getByRole('img', { name: /^Picture/ }));

  // No route gives the chat's history, so it is read here.
  await expect(message('A sample from an earlier site.')).toBeVisible();
  const reply = message('A sample reply.');
  await expect(reply).toContainText('A sample question.');
  await expect(reply).toContainText(/edited/i);
  await expect(
    message('A sample question.')
      .first()
      .getByRole('button', { pressed: true }),
  ).toHaveAccessibleName(/like/i);
  await expectDrawn(reply.getByRole('img', { name: /^Picture/ }));

  await page.goto(`${url}/blogs/SampleMember`);
  await expect(
    page.getByRole('heading', { name: 'Sample draft' }),
  ).toBeVisible();
  await page.getByRole('button', { name: 'Bring it back' }).click();
  await expect(field('Title')).toHaveValue('Sample unsaved post');
  await expect(field('Content')).toHaveText('Sample unsaved words.');
  await page.getByRole('button', { name: 'Submit' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.goto(`${url}/posts/sample-unsaved-post`);
  await expectDrawn(page.getByAltText('An unsaved picture'));
  await page.close();
}

for (const release of RELEASES) {
  const answers = correctedAnswers(release);
  const backup = path.join(release, 'backup');

  test.describe(`the release held in ${path.basename(release)}`, () => {
    // Each starts a site, and then makes every request and runs several commands.
    test.slow();

    let open: OpenSite | undefined;
    test.afterEach(async () => {
      await open?.close();
      open = undefined;
    });

    test('its data folder keeps every record, answers as it did, and takes what its browser held', async ({
      page,
    }) => {
      open = await openSite(release, 'data');
      const copy = path.join(open.scratch, 'backup');
      await succeeds(open, 'backup', copy);
      const held = backupContents(backup);
      // This mark becomes a job, whose work is checked with the writes.
      for (const record of Object.values(held)) delete record.fields?.retryKey;
      expect(losses(patternOf(held, held, []), backupContents(copy))).toEqual(
        [],
      );

      await replay(open, answers.reads);
      await findUnsentWork(page, open.site.url, recorded(release, 'browser'));
      await replayWrites(open, answers);
    });

    test('its backup restores, answers as it did, and takes every command', async () => {
      open = await openSite(release, 'backup');
      const statusOf = async (slug: string) =>
        (await open.ask({ call: `GET /api/feed/post?slug=${slug}` })).status;
      await replay(open, answers.reads);

      // What was waiting to be forwarded may have gone since the backup, so it waits for Retry.
      const asBishop = (call: string) => open.ask({ as: 'bishop', call });
      open.forwarder.accepting = true;
      await asBishop('POST /api/admin/inbox');
      expect(open.forwarder.accepted).toEqual([]);
      for (const { id } of (await asBishop('GET /api/admin/jobs')).body.items)
        await asBishop(`POST /api/admin/jobs/${id}`);
      await replayWrites(open, answers);

      await succeeds(open, 'restore', backup, '--overwrite');
      expect(await statusOf('sample-post')).toBe(200);

      // The release's list of what it imported keeps a deleted post from coming back.
      expect(
        await succeeds(open, 'import', path.join(release, 'export.json')),
      ).toContain('deleted');
      expect(await statusOf('sample-removed-import')).toBe(404);

      expect(await open.run('doctor')).toEqual({
        code: 1,
        output: expect.stringMatching(/fix +Run "npm run migrate" for 1 post/),
      });
      expect(await succeeds(open, 'migrate', '--dry-run')).toContain(
        'unmigrated',
      );
      expect(await statusOf('sample-unmigrated-post')).toBe(404);
      await succeeds(open, 'migrate');
      expect(await statusOf('sample-unmigrated-post')).toBe(200);
    });
  });
}
