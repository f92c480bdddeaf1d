import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import sharp from 'sharp';
import { execFileSync } from 'node:child_process';
import { SHIPPED } from '../lib/platform/content/content';
import { runningServices } from '../local/testing/test-settings';
import { absentMember } from './accounts';
import { audit } from './audit';
import { database } from './backend';
import { expect, test as base, unique } from './fixtures';
import { standInForGoogle } from './google-stand-in';
import { NODE, PROJECT, PUBLIC_ADDRESS, startHostedSite } from './hosted-site';
import { publish } from './posts';
import { samplePicture } from './sample-picture';
import { send, signIn } from './signed-in';

const { pages } = SHIPPED;

const test = base.extend({
  site: [
    async ({}, provide) => {
      const site = await startHostedSite();
      await provide(site);
      await site.stop();
    },
    { scope: 'worker', timeout: 600_000 },
  ],
  baseURL: ({ site }, provide) => provide(site.url),
});

// One worker, so that there is one server.
test.describe.configure({ mode: 'default' });

test('static pages, public files and share pictures serve with no backend', async ({
  request,
  site,
}) => {
  const { routes } = JSON.parse(
    readFileSync(path.join(site.bundle, 'prerender-manifest.json'), 'utf8'),
  );
  const built = pages.map((page) => page.path).filter((each) => each in routes);
  expect(built).toEqual(
    expect.arrayContaining(['/', '/about', '/contact', '/seminary/ministry']),
  );
  for (const address of built) {
    const response = await request.get(address);
    expect(response.status(), address).toBe(200);
    expect(await response.text()).toContain(
      `<link rel="canonical" href="${PUBLIC_ADDRESS}`,
    );
    expect(response.headers()).toMatchObject({
      'content-security-policy': expect.stringContaining(
        `https://player.vimeo.com https://${PROJECT.authDomain};`,
      ),
      // With no word of the owner's edits, this may be the wrong page.
      'cache-control': 'private, no-store',
      'cross-origin-opener-policy': 'same-origin-allow-popups',
      'strict-transport-security': 'max-age=31536000',
      'x-content-type-options': 'nosniff',
    });
  }
  for (const address of ['/placeholder.svg', '/meta', '/profilelist'])
    expect((await request.get(address)).status(), address).toBe(200);
  expect(await (await request.get('/robots.txt')).text()).toContain(
    `${PUBLIC_ADDRESS}/sitemap.xml`,
  );

  const picture = await request.get('/share/about');
  expect(picture.status(), site.output()).toBe(200);
  expect(await sharp(await picture.body()).metadata()).toMatchObject({
    format: 'png',
    width: 1200,
  });
});

test('an unknown address still answers 404, though it cannot be looked up', async ({
  request,
}) => {
  const responses = await Promise.all(
    ['/2019/03/nowhere', '/?p=1'].map((address) => request.get(address)),
  );
  expect(responses.map((response) => response.status())).toEqual([404, 404]);
});

test('what needs the backend answers 5xx, never 404, and is not cached @thorough', async ({
  site,
  request,
}) => {
  const addresses = [
    '/blogs',
    '/posts/any',
    '/users/Any',
    '/seminary/events',
    '/clergy',
    '/events.ics',
    '/feed.xml',
    '/sitemap.xml',
    '/api/feed',
    '/api/health',
  ];
  const responses = await Promise.all(
    addresses.map((address) => request.get(address)),
  );
  for (const response of responses) {
    expect.soft(response.status(), response.url()).toBeGreaterThanOrEqual(500);
    expect
      .soft(response.headers()['cache-control'] ?? '', response.url())
      .not.toMatch(/max-?age=[1-9]/);
  }
  // A file that the standalone build lacks would answer 5xx too.
  expect(site.output()).not.toContain('Cannot find module');
  expect(await responses.at(-1).json()).toEqual({
    ok: false,
    services: {
      Auth: 'down',
      Firestore: 'down',
      'Realtime Database': 'down',
      Storage: 'down',
    },
  });
  expect((await request.get('/about')).status()).toBe(200);
});

test('the bundle has no trace of the local sign-in', async ({
  request,
  site,
}) => {
  const scripts = ['static', 'server'].flatMap((part) =>
    readdirSync(path.join(site.bundle, part), { recursive: true })
      .filter((file) => file.endsWith('.js'))
      .map((file) => path.join(part, file)),
  );
  const holding = (words: string, among = scripts) =>
    among.filter((file) =>
      readFileSync(path.join(site.bundle, file), 'utf8').includes(words),
    );

  const form = 'any name and address will do';
  expect(
    readFileSync('components/session/local-sign-in.tsx', 'utf8').replace(
      /\s+/g,
      ' ',
    ),
  ).toContain(form);
  expect(holding('Continue with Google')).not.toEqual([]);
  for (const words of [
    form,
    'Use the sample administrator',
    'This copy sends no mail',
  ])
    expect(holding(words), words).toEqual([]);
  const forBrowsers = scripts.filter((file) => file.startsWith('static'));
  expect(holding('email_verified:!0', forBrowsers)).toEqual([]);
  expect(holding('/api/backend', forBrowsers)).toEqual([]);
  for (const address of ['/api/backend', '/mailbox'])
    expect((await request.get(address)).status()).toBe(404);
});

test('a blocked Google popup brings guidance, a closed one nothing, and Login still works @thorough', async ({
  page,
  context,
}) => {
  const google = await standInForGoogle(context);
  await page.clock.install();
  await page.goto('/');
  await page.getByRole('banner').getByRole('button', { name: 'Login' }).click();
  const dialog = page.getByRole('dialog');
  const button = dialog.getByRole('button', { name: 'Continue with Google' });
  await expect(button).toBeVisible();
  await expect(
    dialog.getByRole('button', { name: 'Sign in', exact: true }),
  ).toBeHidden();

  // Playwright turns the browser's own blocker off. This is what a page sees of one.
  await page.evaluate(() => {
    const { open } = window;
    window.open = () => ((window.open = open), null);
  });
  await button.click();
  await expect(dialog.getByRole('alert')).toContainText(
    'Your browser blocked the Google window',
  );
  await audit(page, 'a blocked popup');

  async function openPopup() {
    const [popup] = await Promise.all([
      page.waitForEvent('popup'),
      button.click(),
    ]);
    await expect(popup.getByRole('heading')).toHaveText('Choose an account');
    return popup;
  }
  const popup = await openPopup();
  expect(new URL(popup.url()).searchParams.get('providerId')).toBe(
    'google.com',
  );
  expect(await popup.evaluate(() => window.opener !== null)).toBe(true);

  await popup.close();
  await expect(button).toBeEnabled();
  // Firebase looks every two seconds, and then waits eight more.
  await page.clock.runFor(15_000);
  await expect(dialog.getByRole('alert')).toBeHidden();
  await openPopup();
  await dialog
    .getByRole('button', { name: 'Get a link by email instead' })
    .click();
  await dialog.getByLabel('Email').fill('sample@example.org');
  await dialog.getByRole('button', { name: 'Send the link' }).click();
  await expect(dialog).toContainText(
    'We have sent a link to sample@example.org',
  );
  expect(google.asked).toEqual(google.expected);
});

test("the policy lets a picture be previewed, and stops a stranger's script", async ({
  page,
  context,
  consoleErrors,
}) => {
  const google = await standInForGoogle(context);
  await page.goto('/about');
  const blocked = await page.evaluate(async () => {
    const bytes = await (await fetch('/icon-192.png')).blob();
    await Object.assign(new Image(), {
      src: URL.createObjectURL(bytes),
    }).decode();
    const script = document.createElement('script');
    document.body.append(
      Object.assign(script, { src: 'https://example.org/a.js' }),
    );
    return new Promise((resolve) =>
      document.addEventListener('securitypolicyviolation', (event) =>
        resolve(event.blockedURI),
      ),
    );
  });
  expect(blocked).toBe('https://example.org/a.js');
  expect([...google.asked]).toEqual([]);
  await expect
    .poll(() => consoleErrors)
    .toEqual([expect.stringContaining('example.org/a.js')]);
  consoleErrors.length = 0;
});

test('on the pinned Node, and given a backend, a member joins and publishes a long post with a picture', async ({
  site,
  request,
}) => {
  if (process.env.HOSTED_NODE) {
    const [, pinned] = /(\d+)\.x\.x/.exec(
      readFileSync('apphosting.yaml', 'utf8'),
    );
    expect(String(execFileSync(NODE, ['--version']))).toMatch(`v${pinned}.`);
  }
  const live = await site.serve(runningServices());
  try {
    // Only the shared site can tell a browser where Auth is.
    const { token } = await signIn(process.env.E2E_BASE_URL, {
      name: `Sample ${unique()}`,
      email: `${unique()}@example.org`,
    });
    const author = {
      token,
      callApi: (method, address, body?) =>
        send(method, live.url + address, body, token),
    };
    await author.callApi('POST', '/api/session');
    const uploaded = await request.put(`${live.url}/api/pictures/blog/lamp`, {
      headers: { authorization: `Bearer ${author.token}` },
      data: (await samplePicture()).buffer,
    });
    const content = `${'🐟'.repeat(9000)}.${'🐟'.repeat(9000)}`;
    const { slug, picture } = await publish(author, {
      content,
      picture: await uploaded.json(),
    });
    expect(
      (await (await request.get(`${live.url}/posts/${slug}`)).text()).includes(
        content,
      ),
    ).toBe(true);
    await expect(await request.get(live.url + picture.url)).toBeOK();
  } finally {
    await live.stop();
  }
});

test('a new server shows an edit from its first answer, caches it, and follows the next', async ({
  site,
  request,
}) => {
  const editor = await absentMember();
  await database().ref(`members/${editor.uid}/role`).set('editor');
  // The site is shared, and no other test reads the end of this meaning.
  async function addWord() {
    const [address, word] = ['/api/admin/content/facts/glossary', unique()];
    const { value, version } = await editor.callApi('GET', address);
    value.at(-1).meaning += ` ${word}`;
    await editor.callApi('PUT', address, { value, basedOn: version });
    return word;
  }

  const first = await addWord();
  const live = await site.serve(runningServices());
  const read = (address) => request.get(live.url + address);
  try {
    expect(await (await read('/glossary')).text()).toContain(first);
    await read('/glossary');
    expect((await read('/glossary')).headers()).toMatchObject({
      'cache-control': 's-maxage=30',
      'x-nextjs-cache': 'HIT',
      etag: expect.stringMatching(/^W\/".+"$/),
    });

    const second = await addWord();
    // Any page that it draws tells it of the change.
    await read('/search');
    expect(await (await read('/glossary')).text()).toContain(second);
    const page = await request.get(
      `${live.url}/api/admin/content/pages/about`,
      {
        headers: { authorization: `Bearer ${editor.token}` },
      },
    );
    expect((await page.json()).body).toContain('<Cards>');
  } finally {
    await live.stop();
  }
});
