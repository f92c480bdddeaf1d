import type { Page } from 'playwright/test';
import { audit } from './audit';
import { expect, test, unique } from './fixtures';
import { holdNextWrite } from './held-request';
import { samplePicture } from './sample-picture';

const button = (page: Page, name: string) =>
  page.getByRole('button', { name, exact: true });
const field = (page: Page, name: string) =>
  page.getByRole('textbox', { name, exact: true });
const writeWith = (page: Page, label: string) =>
  page.getByLabel('Write with').selectOption({ label });

async function openForm(newMember, options = {}) {
  const name = `Sample ${unique()}`;
  const path = `/blogs/${name.replace(' ', '')}`;
  const { page } = await newMember({ name, path, ...options });
  return page as Page;
}

/** What the form has kept, which is what Submit would send. */
const kept = (page: Page) =>
  page.evaluate(() => {
    const key = Object.keys(sessionStorage).find((name) =>
      name.includes('unsavedPost'),
    );
    return JSON.parse(sessionStorage[key]).content;
  });

const paste = (page: Page, data: Record<string, string>, picture?: Buffer) =>
  field(page, 'Content').evaluate(
    (editor, [data, bytes]) => {
      const clipboardData = new DataTransfer();
      for (const type in data) clipboardData.setData(type, data[type]);
      if (bytes)
        clipboardData.items.add(
          new File([new Uint8Array(bytes)], 'image.png', { type: 'image/png' }),
        );
      editor.dispatchEvent(
        new ClipboardEvent('paste', { clipboardData, cancelable: true }),
      );
    },
    [data, picture && [...picture]] as const,
  );

test('a homily is written by thumb, with verse, Greek, a footnote, a table and a picture', async ({
  newMember,
}) => {
  const viewport = { width: 360, height: 400 };
  const page = await openForm(newMember, { viewport, hasTouch: true });
  const tap = async (...names: string[]) => {
    for (const name of names) await button(page, name).tap();
  };
  const type = (text: string) => page.keyboard.type(text);
  const title = unique();

  await tap('Create Blog');
  await field(page, 'Title').fill(title);
  await field(page, 'Content').tap();
  await type('G*d is G*d');
  await tap('More', 'Footnote');
  await type('John 1');
  await tap('Back to text');
  await type('\n3. a\n70. b\n\n');
  await tap('More', 'Verse');
  await type('One\ntwo ');
  await tap('Indent', 'More', 'Greek and Coptic', 'ω');
  await tap('Circumflex', 'Rough breathing', 'Coptic', 'ϣ');
  await audit(page, 'the editor and its letters');
  await page.setViewportSize(viewport);
  await page.keyboard.press('Escape');
  await tap('More', 'Table');
  await type('Head');
  await tap('Add column', 'Other', 'Delete column', 'Write below');
  await type('End');

  await test.step('the tools stay in reach, and clear of the cursor', async () => {
    await expect(button(page, 'Bold')).toBeInViewport({ ratio: 1 });
    const tools = await button(page, 'Bold').boundingBox();
    await expect
      .poll(async () => {
        const line = await page.getByText('End', { exact: true }).boundingBox();
        return line.y + line.height;
      })
      .toBeLessThan(tools.y);
  });

  const upload = await holdNextWrite(page, '**/api/pictures/blog/**');
  await tap('More', 'Picture');
  const picture = page.getByRole('dialog', { name: 'Picture in the text' });
  await picture.locator('[type=file]').setInputFiles(await samplePicture());
  await field(page, 'Caption').fill('Teal');
  await field(page, 'Description').fill('A field');
  await expect(picture.getByRole('progressbar')).toBeVisible();
  await tap('Done', 'Submit');
  await expect(page.getByRole('alert').first()).toContainText('upload');
  upload.release();
  await expect(page.getByRole('progressbar')).toBeHidden();
  expect((await kept(page)).replace(/\/media\S+#/, '#')).toBe(
    [
      'G\\*d is G\\*d[^1]',
      '3. a\n70. b',
      'One\n    two ὧϣ',
      '| | |\n| - | - |\n| | |',
      'End',
      '![A field](#400x300 "Teal")',
      '[^1]: John 1',
    ].join('\n\n'),
  );

  await tap('Submit');
  await expect(page.getByText('Your post is published.')).toBeVisible();
  await page.goto(`/posts/${title}`);
  const src = await page.getByAltText('A field').getAttribute('src');
  expect((await page.request.get(src)).status()).toBe(200);
});

test('by keyboard, a paste keeps its structure and no way of writing loses anything', async ({
  newMember,
}) => {
  const page = await openForm(newMember);
  const content = field(page, 'Content');
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };

  await test.step('without its code, the text can still be typed', async () => {
    await page.route('**/_next/static/**', async (route) => {
      const response = await route.fetch();
      const isEditor = (await response.text()).includes('At the cursor');
      await route.fulfill(isEditor ? { status: 404 } : { response });
    });
    await button(page, 'Create Blog').click();
    await expect(page.getByText('editor could not be loaded')).toBeVisible();
    await content.fill('_One_\n* two');
    await page.unrouteAll({ behavior: 'wait' });
    await button(page, 'Try again').click();
    await expect(content.locator('em')).toHaveText('One');
  });

  await test.step('an edit that is undone leaves the very bytes', async () => {
    await content.press('x');
    await press('Shift+Tab', 'ArrowRight');
    await expect(button(page, 'Italic')).toBeFocused();
    await press('Tab', 'Control+z', 'Tab');
    await expect(content).not.toBeFocused();
    expect(await kept(page)).toBe('_One_\n* two');
    await content.fill('3. *a*\n    b');
    expect(await kept(page)).toBe('3\\. \\*a\\*\n    b');
  });

  await test.step('a paste from Word', async () => {
    const { buffer } = await samplePicture();
    await press('Control+a');
    await paste(
      page,
      {
        'text/plain': 'Light',
        'text/html': `<h1 style="color:red">Light</h1><ul><li>אור</li></ul><img src="file:///C:/a.png">
          <img alt="Teal" src="data:image/png;base64,${buffer.toString('base64')}"><p><i>See</i></p>`,
      },
      buffer,
    );
    await expect(content.getByRole('heading')).toHaveText('Light');
    await expect(content.locator('li')).toHaveCSS('direction', 'rtl');
    await expect(content.getByRole('img')).toHaveAttribute('src', /^\/media/);
    await expect(page.getByText(/picture was left out/)).toBeVisible();
  });

  await test.step('a link, and a footnote that is copied with its mark', async () => {
    await press('Control+k', 'Escape', 'Control+k');
    await page.keyboard.type('example.org\n');
    await expect(content).toBeFocused();
    await press('Control+Shift+F', 'n', 'Alt+F10', 'Enter');
    await press('Control+a', 'Control+x', 'Control+v');
    await expect(content.locator('sup')).toHaveAttribute('data-number', '1');
    await button(page, 'More').click();
    await audit(page, 'the editor with more tools');
  });

  await test.step('Markdown is remembered, and plain text is asked about', async () => {
    const markdown = await kept(page);
    expect(markdown).toMatch(
      /^#+ Light\n\n- אור\n\n!\[Teal\]\(.+\)\n\n\*See\*.+example\.org.+\[\^1\]\n\n\[\^1\]: n$/,
    );
    await writeWith(page, 'Markdown');
    await expect(content).toHaveValue(markdown);
    expect(await page.evaluate(() => localStorage.writingMode)).toBe(
      '"markdown"',
    );
    await writeWith(page, 'Plain text');
    await button(page, 'No').click();
    await expect(content).toHaveValue(markdown);
    await writeWith(page, 'Plain text');
    await button(page, 'Yes').click();
    await expect(content).toHaveValue(/^Light\n\n• אור/);
    await content.fill('*Stars*');
    await writeWith(page, 'The editor');
    await expect(content.locator('p')).toHaveText('*Stars*');
    await content.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
  });
});
