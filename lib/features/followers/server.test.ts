import { POST as ask } from '@/app/api/subscribers/route';
import { POST as oneClick } from '@/app/api/subscribers/unsubscribe/route';
import { DAY_MS } from '@/lib/shared/time/lengths';
import { HOLDINGS } from '@/lib/site/records';
import { listSite, oneClickOf } from '@/testing/announcements';
import { request } from '@/testing/every-route';
import { everythingStored, tracesOf } from '@/testing/holdings';
import { atTime, emptyQueues, sweep } from '@/testing/jobs';
import { choose } from '@/testing/notices';
import { newMember, unique } from '@/testing/people';
import { call, refusal } from '@/testing/requests';
import { storedValue } from '@/testing/stored';

const site = listSite();

const follow = (email: string) => call(ask, { json: { email } });
const post = (path: string) => request(undefined, 'POST', path, {});
const confirmationOf = (email: string) =>
  `/api/subscribers/confirm${/\?token=[\w-]+/.exec(site.mailbox.to(email).at(-1).text)[0]}`;
const listed = async (query = '') =>
  (await request(site.admin, 'GET', `/api/admin/followers?${query}`)).body;

async function whoGetsOne() {
  site.emailed();
  await site.announce();
  return site.emailed();
}

test('an address gets one confirmation, however often it is named, and nothing more until it confirms', async () => {
  const email = `${unique()}@example.net`;
  await Promise.all([email, email.toUpperCase(), ` ${email}`].map(follow));
  expect(site.mailbox.messages).toHaveLength(1);
  const confirmation = confirmationOf(email);
  expect(await whoGetsOne()).toEqual([]);

  for (const wrong of [
    confirmation.replace('token=', 'token=A'),
    confirmation.replace('confirm', 'return'),
  ])
    expect((await post(wrong)).headers.location).toContain('problem=not-found');
  expect(await whoGetsOne()).toEqual([]);
  await post(confirmation);
  expect(await whoGetsOne()).toEqual([email]);
});

test('other spellings of an address cannot flood its inbox', async () => {
  const name = unique();
  const answers = await Promise.all(
    [
      `a${name}@gmail.com`,
      `a.${name}@gmail.com`,
      `a${name}@googlemail.com`,
      ...[1, 2, 3].map((tag) => `a${name}+${tag}@gmail.com`),
    ].map(follow),
  );
  expect(answers.map(({ status }) => status)).toEqual(Array(6).fill(200));
  expect(site.emailed()).toHaveLength(3);
  await atTime(Date.now() + 3 * DAY_MS + 1000, () =>
    follow(`a${name}+4@gmail.com`),
  );
  expect(site.emailed()).toHaveLength(1);
});

test('the form answers alike for a stranger, a member and a follower, and has a limit', async () => {
  const addresses = [
    `${unique()}@example.net`,
    site.admin.email,
    ...(await site.addFollowers(1)),
  ];
  const answers = await Promise.all(addresses.map(follow));
  expect(answers).toEqual(
    Array(3).fill({ ...answers[0], status: 200, body: {} }),
  );
  expect(site.emailed()).toEqual(addresses.sort());
  for (const bad of [
    'a@example',
    'a@example.org,b@example.org',
    '<a@example.org>',
  ])
    expect(await follow(bad)).toMatchObject(refusal(400));
  for (let turn = 3; turn < 20; turn++) await follow(addresses[0]);
  expect(await follow(addresses[1])).toMatchObject(refusal(429));
  process.env.SMTP_URL = '';
  expect(await follow(addresses[1])).toMatchObject(refusal(409));
});

test('a request that is not confirmed lapses, and its address is forgotten', async () => {
  const email = `${unique()}@example.net`;
  await follow(email);
  await emptyQueues('lapse-follow-requests');
  await atTime(Date.now() + 3 * DAY_MS + 1000, async () => {
    expect((await post(confirmationOf(email))).headers.location).toContain(
      'problem',
    );
    await sweep();
  });
  expect(JSON.stringify(await storedValue('/'))).not.toContain(email);
});

test('one click, in either encoding, stops it for a follower, a member and one who is both, and can be undone', async () => {
  const [member, both] = [await newMember(), await newMember()];
  const [follower] = await site.addFollowers(1);
  await site.importing(both.email);
  const all = [member.email, both.email, follower].sort();
  await site.announce();
  const mails = [...site.mailbox.messages];
  const paths = mails.map(oneClickOf);
  expect(mails[0].headerLines).toContainEqual(
    expect.objectContaining({
      line: 'List-Unsubscribe-Post: List-Unsubscribe=One-Click',
    }),
  );
  const { headers } = await request(undefined, 'GET', paths[0]);
  expect(mails[0].text).toContain(headers.location);
  expect(await whoGetsOne()).toEqual(all);

  const multipart = new FormData();
  multipart.set('List-Unsubscribe', 'One-Click');
  for (const path of paths)
    for (const bytes of [
      multipart,
      new URLSearchParams('List-Unsubscribe=One-Click'),
    ])
      expect((await call(oneClick, { path, bytes })).status).toBe(200);
  expect((await site.importing(all.join('\n'))).body).toMatchObject({
    added: 0,
    left: 3,
  });
  expect(await whoGetsOne()).toEqual([]);

  for (const path of paths) await post(path.replace('unsubscribe', 'return'));
  expect(await whoGetsOne()).toEqual(all);
  expect((await listed()).items.map(({ email }) => email)).toEqual(
    [both.email, follower].sort(),
  );
});

test('following is in a member’s download and goes with their account, and no import brings them back', async () => {
  const [member, declined] = [await newMember(), await newMember()];
  await follow(member.email);
  await post(confirmationOf(member.email));
  await choose(declined, { channels: { announcement: 'none' } });
  const holding = HOLDINGS.find((each) => each.export === 'followingByEmail');
  expect(await holding.read(member)).toMatchObject({ email: member.email });
  for (const as of [member, declined])
    await request(as, 'DELETE', '/api/account');
  expect(tracesOf(member, await everythingStored())).toEqual([]);
  expect(
    (await site.importing(`${member.email}\n${declined.email}`)).body,
  ).toMatchObject({ added: 0, left: 2 });
});

test('an import reports each row, needs consent, and heeds who left Mailchimp', async () => {
  const [kept, removed, left] = await site.addFollowers(3);
  const { items } = await listed(`q=${removed.slice(0, 8).toUpperCase()}`);
  await request(site.admin, 'DELETE', `/api/admin/followers/${items[0].id}`);
  const [added, twice] = [unique(), unique()].map(
    (name) => `=${name}@example.net`,
  );
  const list = [
    'Email,Status',
    kept,
    removed,
    `${left},unsubscribed`,
    added,
    `${twice},cleaned`,
    twice,
    'nobody',
  ].join('\n');
  expect(
    await request(
      site.admin,
      'POST',
      '/api/admin/followers',
      Buffer.from(list),
    ),
  ).toMatchObject(refusal(400, 'agreed'));
  expect((await site.importing(list)).body).toEqual({
    added: 1,
    already: 1,
    left: 1,
    declined: 2,
    removed: 1,
    repeated: 1,
    unreadable: 1,
    examples: [{ line: 8, text: 'nobody' }],
  });
  expect((await site.importing(`${left}\n${twice}`)).body.added).toBe(0);
  expect(site.emailed()).toEqual([]);

  const file = String(
    (await request(site.admin, 'GET', '/api/admin/followers.csv')).body,
  );
  expect(file).toContain(`"'${added}"`);
  expect((await site.importing(file)).body).toMatchObject({
    added: 0,
    already: 2,
    unreadable: 0,
  });
});

test('the list comes in pages', async () => {
  const all = await site.addFollowers(30);
  const first = await listed();
  const second = await listed(`after=${first.next}`);
  expect([...first.items, ...second.items].map(({ email }) => email)).toEqual(
    all,
  );
  expect(second.next).toBeNull();
});
