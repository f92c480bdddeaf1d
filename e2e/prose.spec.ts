import { absentMember } from './accounts';
import { audit } from './audit';
import { expect, test } from './fixtures';
import { publish } from './posts';

const row = (cell: string) => `|${` ${cell} |`.repeat(8)}`;
const CONTENT = [
  'The light[^1] shines.',
  '1945. A jar is found.',
  '- One\n- אור',
  [row('Illumination'), row('-'), row('Forgiveness')].join('\n'),
  'https://youtu.be/abcdefghijk',
  ...Array(20).fill('Peace be with you.'),
  '[^1]: John 1:5',
].join('\n\n');

test('on a phone, a note opens in place, nothing leaves the column, and a video waits to be pressed', async ({
  page,
}) => {
  const { slug } = await publish(await absentMember(), {
    content: CONTENT,
    markdown: true,
  });
  const outside = [];
  await page.route(/youtu/, (route) => {
    outside.push(route.request().url());
    return route.fulfill({ contentType: 'text/html', body: 'A stand-in' });
  });
  await page.goto(`/posts/${slug}`);
  await audit(page, 'a post with every kind of block');
  await page.setViewportSize({ width: 360, height: 740 });

  const cite = page.getByLabel('Note 1', { exact: true });
  const sheet = page.getByRole('note');
  await cite.click();
  await expect(sheet).toContainText('John 1:5');
  await expect(sheet).toBeInViewport({ ratio: 1 });
  await expect(cite).toBeInViewport();
  await sheet.getByText('Return').click();
  await expect(sheet).toBeHidden();
  await expect(cite).toBeFocused();
  await page.getByLabel('Notes').getByText('Return').click();
  await expect(cite).toBeInViewport();
  await expect(page).toHaveURL(`/posts/${slug}`);

  const column = await page.locator('.writing').boundingBox();
  const box = (text: string) =>
    page.locator('li', { hasText: text }).boundingBox();
  const [year, hebrew] = [await box('A jar'), await box('אור')];
  expect(year.x - column.x, 'room for four digits').toBeGreaterThan(45);
  expect(
    column.x + column.width - hebrew.x - hebrew.width,
    'room for a bullet on the right',
  ).toBeGreaterThan(15);
  expect(
    await page
      .getByLabel('Table')
      .evaluate((frame) => frame.scrollWidth > frame.clientWidth),
  ).toBe(true);

  expect(outside).toEqual([]);
  await page.getByRole('link', { name: 'Play the video' }).click();
  await expect(
    page.frameLocator('iframe').getByText('A stand-in'),
  ).toBeVisible();
  expect(outside).toEqual([
    'https://www.youtube-nocookie.com/embed/abcdefghijk?autoplay=1',
  ]);
});
