import { blankPdf } from '../testing/blank-pdf';
import { logInAsAdmin } from './admin-screen';
import { audit } from './audit';
import { button } from './chat-screen';
import { expect } from './fixtures';
import { test } from './own-site';
import { samplePicture } from './sample-picture';

const PHONE = { width: 360, height: 740 };

const field = (page, label: string) => page.getByLabel(label, { exact: true });
const entry = (page, title: string) =>
  page.getByRole('button', { name: new RegExp(`^${title}`) });

async function save(page) {
  await button(page, 'Save').click();
  await expect(page.getByText('Saved. The site shows it now.')).toBeVisible();
}

test('the bishop renames the church, adds a step and a PDF, and loses nothing to a second tab', async ({
  page,
  request,
}) => {
  const textAt = async (path: string) => (await request.get(path)).text();
  expect(await textAt('/')).not.toContain('Sample Chapel');
  await page.setViewportSize(PHONE);
  await logInAsAdmin(page, '/admin/facts');
  await expect(page.getByText('to confirm').first()).toBeVisible();
  await audit(page, 'the files of facts');

  await page.goto('/admin/facts/community?field=contact.email');
  await expect(field(page, 'Email address')).toBeFocused();
  await field(page, 'Email address').fill('office@example.org');
  await field(page, 'Name').fill('Sample Chapel');
  await field(page, 'Title of the chat').fill('Mine');
  await page.getByLabel('Deep blue').check();
  await page
    .getByRole('group', { name: 'Logo' })
    .locator('input[type=file]')
    .setInputFiles(await samplePicture());
  await expect(page.getByAltText('The logo')).toBeVisible();

  // It saves just before this tab does.
  const other = await page.context().newPage();
  await other.goto('/admin/facts/community');
  await button(other, 'Discard them').click();
  await button(other, 'Yes').click();
  await field(other, 'Tagline').fill('From the other tab');
  await field(other, 'Title of the chat').fill('Theirs');
  await page.route('**/api/admin/content/facts/community', async (route) => {
    if (route.request().method() !== 'PUT') return route.fallback();
    if (!other.isClosed()) await save(other).then(() => other.close());
    return route.fallback();
  });
  await button(page, 'Save').click();
  await expect(
    page.getByText('Title of the chat: they put “Theirs”'),
  ).toBeVisible();
  await expect(field(page, 'Tagline')).toHaveValue('From the other tab');
  await audit(page, 'a conflict of facts');
  await save(page);
  await expect(page.getByRole('banner')).toContainText('Sample Chapel');
  await expect(page.locator('html')).toHaveAttribute('data-colour', 'blue');

  const home = await textAt('/');
  for (const part of [
    '<title>Sample Chapel',
    '"name":"Sample Chapel"',
    '"email":"office@example.org"',
    '/icon.svg?v=',
  ])
    expect(home).toContain(part);
  expect(await textAt('/icon.svg')).toContain('<image');
  expect((await request.get('/favicon.ico')).headers()['content-type']).toBe(
    'image/x-icon',
  );
  expect(await textAt('/search?q=chapel')).toContain('href="/about"');

  await page.setViewportSize(PHONE);
  await page.goto('/admin/facts/programs?field=foundations.tuition');
  await field(page, 'Tuition').fill('a lot');
  await expect(button(page, 'Remove this program')).toHaveCount(0);
  await button(page, 'Add a step').click();
  await expect(field(page, 'Title')).toBeFocused();
  await field(page, 'Title').fill('First essay');
  await field(page, 'What to write').fill('A sample essay.');
  await button(page, 'Move up').first().click();
  await button(page, 'Remove this step').click();
  await button(page, 'Undo').click();
  await entry(page, 'Ordination').click();
  await button(page, 'Save').click();
  await expect(field(page, 'Tuition')).toBeFocused();
  await expect(field(page, 'Tuition')).toHaveAccessibleDescription(
    /Write an amount/,
  );
  await audit(page, 'a fault in a program');
  await field(page, 'Tuition').fill('$350');
  await page.reload();
  await save(page);
  expect(await textAt('/seminary/foundations')).toMatch(
    /First essay.+Synopsis of the course/s,
  );
  expect(await textAt('/seminary')).toContain('Foundations at $350.00');

  await button(page, 'History').click();
  await button(page, 'See the original').click();
  await page.getByRole('button', { name: /^Restore/ }).click();
  await expect(field(page, 'Tuition')).toHaveValue('300');

  await page.goto('/admin/facts/books?field=books.0.pdf');
  await page.locator('input[type=file]').setInputFiles({
    name: 'sample.pdf',
    mimeType: 'application/pdf',
    buffer: await blankPdf(1),
  });
  const address = await page
    .getByRole('link', { name: 'sample.pdf' })
    .getAttribute('href');
  await page.getByLabel('This is right for our church').check();
  await save(page);
  expect(await textAt('/seminary/recommended')).toContain(address);
  expect(await textAt('/seminary/requirements')).not.toContain(
    'Sample selection',
  );
  expect(await textAt(address)).toMatch(/^%PDF/);

  await page.goto('/admin/facts/glossary');
  await button(page, 'Add a term').click();
  await field(page, 'Term').fill('Hokhmah');
  await field(page, 'Meaning').fill('Wisdom, in Hebrew.');
  await save(page);
  expect(await textAt('/search?q=hokhmah')).toContain('/glossary#hokhmah');
});
