import sharp from 'sharp';
import { DELETE as leave } from '@/app/api/account/route';
import { PUT as putDocument } from '@/app/api/admin/content/documents/[id]/route';
import { GET as icon } from '@/app/api/icons/[name]/route';
import { PUT as putPicture } from '@/app/api/pictures/church/[id]/route';
import { GET as feed } from '@/app/feed.xml/route';
import manifest from '@/app/manifest';
import { GET as artwork } from '@/app/podcast.jpg/route';
import { GET as podcast } from '@/app/podcast.xml/route';
import { GET as share } from '@/app/share/[[...path]]/route';
import { listedMetadata } from '@/lib/site/seo/metadata';
import { newAdmin } from '@/testing/administration';
import { blankPdf } from '@/testing/blank-pdf';
import { changeFact, clearEdits } from '@/testing/facts';
import { newMember } from '@/testing/people';
import { canvas, view } from '@/testing/pictures';
import { call, refusal } from '@/testing/requests';

let admin;
beforeAll(async () => (admin = await newAdmin()));
afterEach(clearEdits);

const send = (route, as, bytes, name = 'file') =>
  call(route, { as, params: { id: 'one' }, query: { name }, bytes });
const square = (colour) => canvas(60, 60, colour).png().toBuffer();
const iconAt = async (path) => (await call(icon, { path })).body;

/** Red, green and blue, each as the nearest of 0, 1 and 2. */
async function hueAt(bytes, left, top) {
  const pixel = await sharp(bytes)
    .extract({ left, top, width: 1, height: 1 })
    .raw()
    .toBuffer();
  return [...pixel.subarray(0, 3)]
    .map((part) => Math.round(part / 127))
    .join('');
}

test('a new name, logo and colour reach the feeds, the manifest, the icons and shared pictures', async () => {
  expect(await hueAt(await iconAt('/icon-192.png'), 96, 20)).toBe('100');
  const { body: logo } = await send(putPicture, admin, await square('lime'));
  const name = 'Sample Church & <Seminary>';
  await changeFact(admin, 'community', (value) =>
    Object.assign(value, { name, logo, colour: 'blue', socialLinks: [] }),
  );

  for (const route of [feed, podcast])
    expect(String((await call(route)).body)).toMatch(
      /<title>Sample Church &(amp|#38); &/,
    );
  expect(String((await call(podcast)).body)).toContain('/podcast.jpg?v=');
  expect(await manifest()).toMatchObject({
    name,
    theme_color: '#1d3f7a',
    icons: ['icon-192', 'icon-512', 'maskable'].map((icon) => ({
      src: expect.stringContaining(`/${icon}.png?v=`),
    })),
  });
  expect((await listedMetadata('/contact')).openGraph).toMatchObject({
    siteName: name,
    images: expect.stringContaining('/share/contact?v='),
  });

  const cover = (await call(artwork)).body;
  expect(await hueAt(cover, 10, 10)).toMatch(/^0.1$/);
  for (const [bytes, left, top] of [
    [await iconAt('/icon-192.png'), 96, 96],
    [await iconAt('/apple-icon.png'), 90, 90],
    [await iconAt('/maskable.png'), 256, 256],
    [await iconAt('/icon.svg'), 32, 32],
    [(await iconAt('/favicon.ico')).subarray(22), 16, 16],
    [(await call(share, { path: '/share/contact' })).body, 600, 110],
    [cover, 700, 340],
  ])
    expect(await hueAt(bytes, left, top)).toBe('020');
});

test('the church’s picture is public, cannot be overwritten, and outlasts its uploader', async () => {
  const editor = await newMember({ role: 'editor' });
  const { url } = (await send(putPicture, editor, await square('red'))).body;
  await send(putPicture, editor, await square('blue'));
  expect((await call(leave, { as: editor })).status).toBe(200);
  const { body, headers } = await view(url);
  expect(await hueAt(body, 30, 30)).toBe('200');
  expect(headers['cache-control']).toMatch(/^public/);
});

test('a book’s PDF is checked by its content, and served only to be saved', async () => {
  const pdf = await blankPdf(1);
  const member = await newMember();
  for (const route of [putPicture, putDocument])
    expect(await send(route, member, pdf)).toMatchObject(refusal(403));
  expect(
    await send(putDocument, admin, '<script>%PDF-%%EOF', 'a.pdf'),
  ).toMatchObject(refusal(400, 'not a PDF'));
  expect(await send(putDocument, admin, pdf.subarray(0, 99))).toMatchObject(
    refusal(400, 'cut off'),
  );

  const { url } = (await send(putDocument, admin, pdf, '../Σοφία 1.html')).body;
  const saved = await changeFact(
    admin,
    'books',
    ({ books }) => (books[0].pdf = url),
  );
  expect(saved.status).toBe(200);
  expect(await view(url)).toMatchObject({
    body: pdf,
    headers: {
      'content-type': 'application/pdf',
      'content-disposition': 'attachment',
      'x-content-type-options': 'nosniff',
    },
  });
  expect(await view(`${url}.pdf`)).toMatchObject(refusal(404));
});
