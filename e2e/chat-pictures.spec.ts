import { audit } from './audit';
import { bucket } from './backend';
import { button, log, messageBox, row, rows, test } from './chat-screen';
import { holdRequests } from './database-line';
import { expect } from './fixtures';
import { samplePicture } from './sample-picture';

const UPLOADS = /\/api\/pictures\//;

const preview = (page) =>
  page.getByRole('img', { name: 'The picture that you attached' });
const pictureIn = (message) => message.getByRole('img', { name: /^Picture/ });

async function choose(page, file) {
  const opened = page.waitForEvent('filechooser');
  await button(page, 'Attach a picture').click();
  const chooser = await opened;
  expect(await chooser.element().getAttribute('accept')).toBe('image/*');
  await chooser.setFiles(file);
}

/** Hands a file to the page, as a paste or a drop does. Gives true if the page leaves it to the browser. */
const handOver = (
  target,
  how: 'paste' | 'drop',
  { name, mimeType, buffer },
  texts: Record<string, string> = {},
) =>
  target.evaluate(
    (element, file) => {
      const data = new DataTransfer();
      data.items.add(new File([Uint8Array.from(file.bytes)], file.name, file));
      for (const type in file.texts) data.setData(type, file.texts[type]);
      const init = { bubbles: true, cancelable: true };
      return element.dispatchEvent(
        file.how === 'paste'
          ? new ClipboardEvent('paste', { ...init, clipboardData: data })
          : new DragEvent('drop', { ...init, dataTransfer: data }),
      );
    },
    { how, texts, name, type: mimeType, bytes: [...buffer] },
  );

const storedPictures = async (site, uid: string) => {
  const [files] = await bucket(site).getFiles({
    prefix: `messageImages/${uid}/`,
  });
  return new Set(files.map(({ name }) => name.split('/')[2])).size;
};

test('pictures come by button, paste or drop, and their files go when they do', async ({
  joinChat,
  site,
}) => {
  const { page, uid } = await joinChat();
  const stored = () => storedPictures(site, uid);
  const release = await holdRequests(page, UPLOADS);
  await messageBox(page).fill('By button');
  await choose(page, await samplePicture(600, 900));
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expect(page.locator('img[src^="blob:"]')).toHaveJSProperty(
    'naturalWidth',
    600,
  );
  await button(page, 'Send').click();
  await expect(page.getByRole('main').getByRole('alert')).toContainText(
    'still uploading',
  );
  release();
  await expect(preview(page)).toHaveJSProperty('naturalWidth', 600);
  await expect(page.getByRole('main').getByRole('alert')).toBeHidden();
  await page.reload();
  await expect(preview(page)).toBeVisible();
  await button(page, 'Send').click();
  await expect(preview(page)).toBeHidden();

  const first = row(page, 'By button');
  await expect(first).toContainText('Sent');
  expect(await pictureIn(first).boundingBox()).toMatchObject({
    width: 200,
    height: 300,
  });
  await pictureIn(first).click();
  const fullSize = page
    .getByRole('dialog')
    .getByRole('img', { name: /full size/ });
  await expect(fullSize).toHaveJSProperty('naturalHeight', 900);
  await audit(page, 'a picture at full size');
  await button(page, 'Close').click();
  await expect(fullSize).toBeHidden();
  await pictureIn(first).click();
  await expect(fullSize).toBeVisible();
  await page.goBack();
  await expect(fullSize).toBeHidden();
  await expect(page).toHaveURL('/meta');
  await expect(first).toBeVisible();

  expect(
    await handOver(messageBox(page), 'paste', await samplePicture(), {
      'text/plain': 'Peace',
      'text/html': '<table><tr><td>Peace</td></tr></table>',
    }),
  ).toBe(true);

  await handOver(log(page), 'drop', await samplePicture(100, 100));
  await expect(preview(page)).toHaveJSProperty('naturalWidth', 100);
  await handOver(messageBox(page), 'paste', await samplePicture(120, 100), {
    'text/plain': 'https://example.org/a.png',
    'text/html': '<meta charset="utf-8"><img src="https://example.org/a.png">',
  });
  await expect(preview(page)).toHaveJSProperty('naturalWidth', 120);
  await messageBox(page).press('Enter');
  await expect(rows(page)).toHaveText([/By button/, /Sent/]);
  await expect(pictureIn(rows(page).last())).toHaveAttribute('width', '120');
  await expect.poll(stored).toBe(2);

  await button(first, 'Edit').click();
  await button(page, 'Remove the picture').click();
  await button(page, 'Update').click();
  await expect(pictureIn(first)).toBeHidden();
  await expect.poll(stored).toBe(1);

  await button(rows(page).last(), 'Delete').click();
  await button(page, 'Yes').click();
  await expect(rows(page)).toHaveCount(1);
  expect(await stored()).toBe(0);
});

test('a failed upload names its cause, and loses neither the text nor an earlier picture @thorough', async ({
  joinChat,
  room,
}) => {
  const { page } = await joinChat();
  const alert = page.getByRole('main').getByRole('alert');
  await messageBox(page).fill('Look at this');
  await choose(page, {
    name: 'notes.png',
    mimeType: 'image/png',
    buffer: Buffer.from('Only words'),
  });
  await expect(alert).toContainText(/was not added.*not a picture/);
  await expect(button(page, 'Retry')).toBeHidden();

  await page.route(UPLOADS, (route) => route.abort(), { times: 1 });
  await choose(page, await samplePicture());
  await expect(alert).toContainText('could not be reached');
  await button(page, 'Retry').click();
  await expect(preview(page)).toBeVisible();
  await button(page, 'Send').click();
  await expect(row(page, 'Look at this')).toContainText('Sent');
  const [{ imageUrl }] = await room.stored();
  expect(imageUrl).toMatch(/^\/media\/messageImages\/.+\/image\.png$/);

  await button(page, 'Edit').click();
  await messageBox(page).fill('Look again');
  await page.route(UPLOADS, (route) => route.abort(), { times: 1 });
  await choose(page, await samplePicture());
  await button(page, 'Go on without it').click();
  await button(page, 'Update').click();
  await expect
    .poll(room.stored)
    .toMatchObject([{ text: 'Look again', imageUrl }]);
});

test('a picture on its way stays out of a message that it was not meant for', async ({
  joinChat,
  site,
  room,
}) => {
  const { page, uid } = await joinChat();
  await room.post('Earlier', { uid });
  const release = await holdRequests(page, UPLOADS);
  await messageBox(page).fill('With a picture');
  await choose(page, await samplePicture());
  await button(page, 'Edit').click();
  release();
  await expect(page.getByRole('progressbar')).toBeHidden();
  await expect(preview(page)).toBeHidden();

  const releaseNext = await holdRequests(page, UPLOADS);
  await choose(page, await samplePicture(100, 100));
  await button(page, 'Cancel editing').click();
  releaseNext();
  await expect(messageBox(page)).toHaveValue('With a picture');
  await expect(preview(page)).toHaveJSProperty('naturalWidth', 400);
  await expect.poll(() => storedPictures(site, uid)).toBe(1);
});
