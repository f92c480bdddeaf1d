import { setTimeout as frozenFor } from 'node:timers/promises';
import { READ_DEADLINE_MS } from '../lib/shared/deadline';
import { audit } from './audit';
import { expect, unique } from './fixtures';
import { SERVICES, test } from './fragile-site';
import { publish } from './posts';
import { familyOf } from './processes';
import { typedContact, typedPost } from './typed-forms';

const PLAIN_WORDS = 'The site cannot reach its records just now.';
const STATIC = ['/', '/seminary', '/contact'];

/** Addresses that have been read once. Each shows the sample site's word. */
const keptAt = ({ word }) => [
  '/api/events',
  '/api/feed',
  `/api/feed/post?slug=${word}`,
  '/clergy',
  '/events.ics',
  '/feed.xml',
  `/seminary/events/${word}/event.ics`,
  '/sitemap.xml',
  `/users/${word}`,
];

/** Pages whose records have been read, but of which Next has no copy: the state of one that has expired. */
const expiredAt = ({ word }) => [
  '/blogs',
  `/posts/${word}`,
  '/seminary/events',
  `/seminary/events/${word}`,
];

/** What has no copy to fall back on, and the services that it needs. */
const uncachedAt = ({ word, code, admin, reads }, slug: string) => ({
  [`/posts/${slug}`]: ['Database', 'Firestore'],
  [`/users/${admin.name.replace(' ', '')}`]: ['Database', 'Firestore'],
  [`/search?q=${word}`]: ['Database'],
  [`/verify/${code}`]: ['Firestore'],
  '/api/profiles': ['Auth', 'Database', 'Firestore'],
  [`/api/posts/${word}`]: ['Auth', 'Database'],
  [reads.find((address) => address.startsWith('/media/'))]: ['Storage'],
});

for (const service of SERVICES) {
  const tag = service === 'Database' ? '' : ' @thorough';
  test(`${service} refuses connections, then hangs, and the site recovers from each${tag}`, async ({
    site,
    browser,
    page,
    newMember,
  }) => {
    test.slow();
    const relay = site.relays[service];
    const get = (address) => site.request(site.member, 'GET', address);
    const form =
      service === 'Firestore'
        ? await typedContact(page)
        : await typedPost(await newMember());
    // A context of its own, because React reports a page that failed in the console.
    const visitor = await browser.newContext({ baseURL: site.url });

    async function expectServed(address: string, words = '') {
      expect.soft(await get(address), address).toMatchObject({
        status: 200,
        text: expect.stringContaining(words),
      });
    }
    async function expectExcused(address: string) {
      if (/^\/(api|media)\//.test(address)) {
        return expect.soft(await get(address), address).toMatchObject({
          status: 503,
          text: expect.stringContaining(PLAIN_WORDS),
        });
      }
      const tab = await visitor.newPage();
      const response = await tab.goto(address, { timeout: 20_000 });
      expect.soft(response.status(), address).toBe(500);
      await expect
        .soft(tab.locator('body'), address)
        .toContainText(PLAIN_WORDS);
      if (address.startsWith('/verify/')) await audit(tab, 'an outage');
      await tab.close();
    }

    for (const fail of [relay.refuse, relay.hang]) {
      // A write drops every page and every copy.
      const { slug } = await publish(site.admin, {
        title: `${site.word} ${unique()}`,
      });
      await Promise.all(keptAt(site).map(get));
      const uncached = Object.entries(uncachedAt(site, slug));

      await fail();
      await form.send();
      await Promise.all([
        ...STATIC.map((address) => expectServed(address)),
        ...[...keptAt(site), ...expiredAt(site)].map((address) =>
          expectServed(address, site.word),
        ),
        ...uncached.map(([address, needs]) =>
          needs.includes(service)
            ? expectExcused(address)
            : expectServed(address),
        ),
        get('/api/health').then(({ status }) => expect(status).toBe(503)),
        expect(form.alert).toContainText(PLAIN_WORDS),
      ]);
      await form.expectKept();

      await relay.heal();
      await expect
        .poll(async () => (await get('/api/health')).status)
        .toBe(200);
      await Promise.all(uncached.map(([address]) => expectServed(address)));
    }

    await form.send();
    await expect(form.receipt).toBeVisible();
    expect(site.output()).not.toMatch(/unhandledRejection|uncaughtException/);
    await visitor.close();
  });
}

test('a server that is frozen while it draws a page does not bring back a deleted post', async ({
  site,
}) => {
  test.skip(process.platform === 'win32', 'Windows cannot stop a process.');
  const { id, slug } = await publish(site.admin);
  const get = (address) => site.request(undefined, 'GET', address);
  // This leaves a last good copy, and no page. Another server then deletes the post.
  expect((await get(`/api/feed/post?slug=${slug}`)).status).toBe(200);
  await site.database().ref(`blogPosts/${id}`).remove();

  const relay = site.relays.Database;
  const server = familyOf(site.pid()).find(({ command }) =>
    command.includes('next-server'),
  );
  await relay.hang();
  const drawn = get(`/posts/${slug}`);
  await relay.caught();
  process.kill(server.pid, 'SIGSTOP');
  // The freeze is the subject, and must outlast the deadline.
  await frozenFor(READ_DEADLINE_MS + 250).finally(() =>
    process.kill(server.pid, 'SIGCONT'),
  );
  expect((await get('/about')).status).toBe(200);
  await relay.heal();
  expect((await drawn).status).toBe(404);
});
