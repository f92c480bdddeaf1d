import { getFirestore } from 'firebase-admin/firestore';
import { authorPage } from '@/lib/features/blog/published';
import { register } from '@/lib/features/clergy/server';
import { publicProfile } from '@/lib/features/profiles/server';
import { adminApp } from '@/lib/firebase/admin';
import { SORT_KEY_PATTERN } from '@/lib/shared/time/sort-key';
import { checkDeclaredRecords } from '@/scripts/doctor/records';
import { damage, damagedId } from '@/testing/damage';
import { everyHandler, request } from '@/testing/every-route';
import { furnishedSite } from '@/testing/furnished-site';
import { verifyEachTokenOnce } from '@/testing/known-tokens';
import { newMember, unique } from '@/testing/people';
import { placesShowing, publish } from '@/testing/posts';
import { node, storedDocument, storedValue } from '@/testing/stored';
import { COLLECTIONS } from './records';
import { search } from './search/server';

verifyEachTokenOnce();

let site, damaged;

/** Every page of a list, as text. */
async function wholeList(address: string, cursor = 'after') {
  const url = new URL(address, 'http://localhost');
  let text = '';
  for (;;) {
    const page = url.pathname + url.search;
    const { status, body } = await request(site.admin, 'GET', page);
    expect([page, status]).toEqual([page, 200]);
    text += Buffer.isBuffer(body) ? body : JSON.stringify(body);
    if (!body.next) return text;
    expect(body.next).not.toBe(url.searchParams.get(cursor));
    url.searchParams.set(cursor, body.next);
  }
}

describe('with spoiled copies of every kind of record', () => {
  beforeAll(async () => {
    site = await furnishedSite();
    damaged = await damage(
      {
        database: node('/').database,
        firestore: getFirestore(adminApp()),
        collections: COLLECTIONS.map(({ name }) => name),
      },
      [site.word, site.member.uid],
    );
  });
  beforeEach(() => jest.spyOn(console, 'warn').mockImplementation(() => {}));
  afterAll(() => damaged.repair());

  test('every route that needs no id answers, for an administrator and for the records’ owner', async () => {
    for (const { method, route } of everyHandler()) {
      if (method !== 'GET' || route.includes('[')) continue;
      for (const as of [site.admin, site.member]) {
        const { status } = await request(as, method, route);
        expect([route, status < 500]).toEqual([route, true]);
      }
    }
  });

  test.each([
    '/api/admin/clergy',
    '/api/admin/credentials',
    '/api/admin/events',
    '/api/admin/inbox',
    '/api/admin/log',
    '/api/admin/members',
    '/api/admin/reports',
    '/api/enrolments?show=all',
    '/api/profiles',
    '/events.ics',
    '/sitemap.xml',
  ])('%s can be read to its end, and has the sound record', async (address) => {
    expect(await wholeList(address)).toContain(site.word);
  });

  test.each(['drafts', 'history/pages/about'])(
    'the list of %s can be read to its end',
    async (list) => {
      expect(await wholeList(`/api/admin/content/${list}`)).toContain('items');
    },
  );

  test('the feed and a profile’s posts can be read to their ends', async () => {
    expect(await wholeList('/api/feed', 'before')).toContain(site.word);
    let before;
    do {
      ({ next: before } = await authorPage(site.member.uid, before));
      if (before !== null) expect(before).toMatch(SORT_KEY_PATTERN);
    } while (before);
  });

  test('the register and the search still find the sound records', async () => {
    const names = [];
    let after;
    do {
      const page = await register(after);
      names.push(...page.items.map(({ name }) => name));
      after = page.next;
    } while (after);
    expect(names).toContain(site.word);
    expect(JSON.stringify(await search(site.word, []))).toContain(site.word);
  });

  test.each([
    ['postSlugs', (id) => `/api/feed/post?slug=${id}`],
    ['enrolments', (id) => `/api/enrolments/${id}/files/essay`],
    ['enrolments', (id) => `/api/enrolments/${id}`],
    ['members', (id) => `/api/profiles/${id}`],
    ['events', (id) => `/seminary/events/${id}/event.ics`],
    ['credentials', (id) => `/api/admin/credentials?q=${id}`],
  ])(
    'each spoiled record in %s is shown or skipped (%#)',
    async (place, at) => {
      const ids = Array.from({ length: damaged.counts[place] }, (_, number) =>
        damagedId(number),
      );
      const answers = await Promise.all(
        ids.map((id) => request(site.admin, 'GET', at(id))),
      );
      expect(ids.length).toBeGreaterThan(0);
      expect(ids.filter((_, index) => answers[index].status >= 500)).toEqual(
        [],
      );
    },
  );

  test('the doctor names spoiled records in every collection that can refuse one', async () => {
    const noted = (await checkDeclaredRecords()).flatMap(
      ([, text]) => /^(\w+) has [\d,]+ malformed/.exec(text)?.[1] ?? [],
    );
    // Any object reads as a profile or a withdrawal, with defaults.
    const strict = COLLECTIONS.map(({ name }) => name).filter(
      (name) => !['profiles', 'clergyWithdrawals'].includes(name),
    );
    const nodes = ['messages', 'blogDrafts', 'postSlugs', 'members'];
    expect(
      [...strict, ...nodes].filter((name) => !noted.includes(name)),
    ).toEqual([]);
  });

  test('a handle leads nowhere if its owner is spoiled, and to them if anything else is', async () => {
    for (let number = 0; number < damaged.counts.handles; number++) {
      const { uid } = await storedDocument(`handles/${damagedId(number)}`);
      expect((await publicProfile(damagedId(number)))?.uid).toBe(
        uid === site.member.uid ? uid : undefined,
      );
    }
  });

  test('spoiled locks, counters and settings stop no write', async () => {
    const id = unique();
    await node('/').update({
      [`locks/post-${id}`]: { holder: 7, until: 1e300 },
      [`rateLimits/posts/${site.member.uid}`]: 'many',
      feedVersion: { toString: 7 },
    });
    expect((await request(undefined, 'GET', '/api/feed')).status).toBe(200);
    await publish(site.member, { id });
    expect(await storedValue(`locks/post-${id}`)).toBeNull();
  });
});

test('a member whose record has lost its name is still suspended', async () => {
  const author = await newMember();
  const { title } = await publish(author, { title: unique() });
  await node(`members/${author.uid}`).update({
    displayName: 7,
    status: 'suspended',
  });
  expect(await placesShowing(title, author)).toEqual([]);
});
