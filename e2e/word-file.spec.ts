import { compoundFile } from '../testing/documents';
import {
  drawing,
  paragraph,
  run,
  styled,
  wordFile,
} from '../testing/word-files';
import { audit } from './audit';
import { expect, test, unique } from './fixtures';
import { holdNextWrite } from './held-request';
import { samplePicture } from './sample-picture';

test('a homily goes from a Word file to the site, on a phone', async ({
  newMember,
}) => {
  const [name, title] = [`Sample ${unique()}`, unique()];
  const { page } = await newMember({
    name,
    path: `/blogs/${name.replace(' ', '')}`,
    viewport: { width: 360, height: 640 },
  });
  const form = page.getByRole('dialog');
  const button = (label: string) =>
    page.getByRole('button', { name: label, exact: true });
  async function choose(name: string, buffer: Buffer) {
    const chooser = page.waitForEvent('filechooser');
    await button('Open a Word file').click();
    await (
      await chooser
    ).setFiles({ name, buffer, mimeType: 'application/msword' });
  }
  const homily = wordFile(
    styled('Title', title) +
      styled('Heading1', 'The lamp') +
      paragraph(
        `${run('It is lit.', '<w:u w:val="single"/>')}<w:r><w:footnoteReference w:id="1"/></w:r>`,
      ) +
      paragraph(drawing('a.png', 'A teal field')) +
      styled('Caption', 'At dawn'),
    {
      parts: {
        footnotes: `<w:footnote w:id="1">${paragraph('Thomas 24.')}</w:footnote>`,
      },
      pictures: { 'a.png': (await samplePicture()).buffer },
    },
  );

  await button('Create Blog').click();
  await choose('Old.doc', compoundFile());
  const refusal = form.getByRole('alert');
  await expect(refusal).toContainText('choose Save As');
  await expect(refusal).toBeInViewport();

  const held = await holdNextWrite(page, '**/api/documents?*');
  await choose('Homily.docx', homily);
  await held.caught;
  await expect(form.getByRole('progressbar')).toBeInViewport();
  await button('Cancel').click();
  await expect(button('Open a Word file')).toBeFocused();
  held.release();

  await page.route('**/api/documents?*', (route) => route.abort(), {
    times: 1,
  });
  await choose('Homily.docx', homily);
  await expect(refusal).toContainText('“Homily.docx” was not opened.');
  const titleField = form.getByRole('textbox', { name: 'Title', exact: true });
  await expect(titleField).toHaveValue('');
  await button('Try again').click();
  await expect(form.getByText('Underlining was not kept.')).toBeInViewport();
  await expect(titleField).toHaveValue(title);
  await expect(form.getByRole('img', { name: 'A teal field' })).toBeVisible();
  await audit(page, 'a Word file’s notes');

  await button('Submit').click();
  await expect(form).toHaveCount(0);
  await page.goto(`/posts/${title}`);
  await expect(page.getByRole('heading', { name: 'The lamp' })).toBeVisible();
  await expect(page.getByRole('figure')).toHaveText('At dawn');
  await expect(page.getByAltText('A teal field')).not.toHaveJSProperty(
    'naturalWidth',
    0,
  );
  await expect(page.getByRole('article')).toContainText('Thomas 24.');
});
