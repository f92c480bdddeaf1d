import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { MAIL_LANES } from '@/lib/platform/mail/smtp';
import { nextTurns } from '@/lib/platform/mailings/turns';
import { listSite, oneClickOf } from '@/testing/announcements';
import { request } from '@/testing/every-route';
import { atTime, sweep } from '@/testing/jobs';
import { openMailbox } from '@/testing/mailbox';
import { choose } from '@/testing/notices';
import { newMember } from '@/testing/people';
import { refusal } from '@/testing/requests';
import { node, storedValue } from '@/testing/stored';

let mockImpatient = false;
jest.mock('@/lib/shared/deadline', () => {
  const actual = jest.requireActual('@/lib/shared/deadline');
  const afterAwake = (time, act) =>
    actual.afterAwake(mockImpatient ? 300 : time, act);
  return { ...actual, afterAwake };
});

const site = listSite();
const progressOf = async ({ id }) => (await site.listed(id)).progress;

const sweepAfter = (milliseconds: number) =>
  atTime(Date.now() + milliseconds, sweep);

/** An announcement that has its list, and has reached nobody. */
async function stalled(fields?: object) {
  site.mailbox.answer = async () => 421;
  const announcement = await site.announce(fields);
  site.mailbox.answer = async () => undefined;
  return announcement;
}

let closed: string;
beforeAll(async () => {
  const mailbox = await openMailbox();
  await mailbox.close();
  closed = mailbox.url;
});

const answering = (reply) => () =>
  void (site.mailbox.answer = async () => reply);

test.each([
  ['refuses connections', () => void (process.env.SMTP_URL = closed), 'server'],
  [
    'hangs',
    () => {
      mockImpatient = true;
      site.mailbox.answer = () => new Promise(() => {});
    },
    'server',
  ],
  ['answers 4xx', answering(451), 'deferred'],
  ['answers 5xx', answering('550 5.7.1 Relaying denied'), 'server'],
])('while the server %s, nobody is skipped', async (_, fail, delay) => {
  const followers = await site.addFollowers(7);
  const { SMTP_URL } = process.env;
  fail();
  const announcement = await site.announce();
  mockImpatient = false;
  expect(await progressOf(announcement)).toMatchObject({
    state: 'sending',
    sent: 0,
    total: 7,
    delay,
  });

  process.env.SMTP_URL = SMTP_URL;
  site.mailbox.answer = async () => undefined;
  await sweepAfter(16_000);
  expect(site.emailed()).toEqual(followers);
  expect(await progressOf(announcement)).toMatchObject({
    state: 'done',
    sent: 7,
    delay: null,
  });
});

test('bad addresses stop nobody else, and one that always defers is given up at last', async () => {
  const [gone, full, barred, ...sound] = await site.addFollowers(12);
  const replies = {
    [gone]: '550 5.1.1 No such user',
    [full]: '452 4.2.2 Full',
    [barred]: '550 5.7.1 Policy',
  };
  site.mailbox.answer = async (address) => replies[address];
  const announcement = await site.announce();
  await sweep();
  expect(site.emailed()).toEqual(sound);

  delete replies[barred];
  for (let turn = 1; turn <= 10; turn++)
    await sweepAfter(turn * 6.1 * 3_600_000);
  expect(site.emailed()).toEqual([barred]);
  expect(await progressOf(announcement)).toMatchObject({
    state: 'done',
    sent: 10,
    refused: 2,
  });
  expect(
    (await request(site.admin, 'GET', '/api/admin/audience')).body.everyone,
  ).toBe(11);
});

test('a list ends though the server blames itself for one address each time', async () => {
  const [denied, ...sound] = await site.addFollowers(7);
  site.mailbox.answer = async (address) =>
    address === denied ? '550 5.4.1 Access denied' : undefined;
  const announcement = await site.announce();
  for (let turn = 0; turn <= 11; turn++)
    await sweepAfter(turn * 6.1 * 3_600_000);
  expect(site.emailed()).toEqual(sound);
  expect(await progressOf(announcement)).toMatchObject({
    state: 'done',
    sent: 6,
    refused: 1,
  });
});

test('standing and choices are checked at sending', async () => {
  const people = await Promise.all([1, 2, 3, 4, 5].map(() => newMember()));
  const [stays, suspended, declines, deleted, reads] = people;
  await site.importing(suspended.email);
  const announcement = await stalled({ to: 'members' });
  await node(`members/${suspended.uid}/status`).set('suspended');
  await choose(declines, { channels: { announcement: 'none' } });
  await request(deleted, 'DELETE', '/api/account');
  await request(reads, 'POST', '/api/notices/read', {
    kind: 'announcement',
    subject: announcement.id,
  });
  await sweep();
  expect(site.emailed()).toEqual([stays.email]);
  expect(await progressOf(announcement)).toMatchObject({
    state: 'done',
    sent: 1,
  });
});

test('the daily cap postpones the rest, and someone who leaves meanwhile is spared', async () => {
  const followers = await site.addFollowers(7);
  await site.announce();
  const links = new Map(
    site.mailbox.messages
      .splice(0)
      .map((mail) => [mail.recipient, oneClickOf(mail)]),
  );
  await node('mailSent').remove();
  jest.replaceProperty(process, 'env', { ...process.env, MAIL_PER_DAY: '5' });
  const announcement = await site.announce();
  const first = site.emailed();
  expect(await progressOf(announcement)).toMatchObject({
    sent: 4,
    delay: 'cap',
  });

  const [leaves, ...rest] = followers.filter((each) => !first.includes(each));
  await request(undefined, 'POST', links.get(leaves), {});
  await sweepAfter(26 * 3_600_000);
  expect(site.emailed()).toEqual(rest);
  expect(await progressOf(announcement)).toMatchObject({ sent: 6, spared: 1 });
});

test('a test at the daily cap says why it did not go', async () => {
  jest.replaceProperty(process, 'env', { ...process.env, MAIL_PER_DAY: '1' });
  const sendTest = () =>
    request(site.admin, 'POST', '/api/admin/announcement-test', {
      title: 'Vespers',
      content: 'At six.',
    });
  expect((await sendTest()).status).toBe(200);
  expect(await sendTest()).toMatchObject(refusal(429, '24 hours'));
});

test('a stop lets only the messages in flight go', async () => {
  await site.addFollowers(20);
  const announcement = await stalled();
  let stopping;
  site.mailbox.answer = async () => {
    await (stopping ??= request(site.admin, 'PATCH', announcement.path, {
      stopped: true,
    }));
  };
  await sweep();
  const { length } = site.emailed();
  expect(length).toBeLessThanOrEqual(MAIL_LANES);
  expect(await progressOf(announcement)).toMatchObject({
    stopped: true,
    sent: length,
  });
  expect(await nextTurns(announcement.id, 1)).toEqual([]);
});

test('with no mail server nothing waits for one', async () => {
  await site.addFollowers(2);
  const { SMTP_URL } = process.env;
  process.env.SMTP_URL = '';
  const announcement = await site.announce();
  process.env.SMTP_URL = SMTP_URL;
  await sweep();
  expect(site.emailed()).toEqual([]);
  expect(await progressOf(announcement)).toMatchObject({ state: 'off' });
});

test('an event that a restore brings back sends nothing, here or in another project', async () => {
  const followers = await site.addFollowers(2);
  const { id } = await stalled();
  const jobs = await storedValue('jobs');
  await sweep();
  expect(site.emailed()).toEqual(followers);
  for (const mailing of [await storedValue(`mailings/${id}`), null]) {
    await node('/').update({ jobs, [`mailings/${id}`]: mailing });
    expect((await sweep()).body.done).toBe(1);
    expect(site.emailed()).toEqual([]);
  }
});

test('after a kill, only the messages in flight are doubled, under the same Message-ID', async () => {
  const followers = await site.addFollowers(30);
  const announcement = await stalled();
  const taken = [];
  const mailbox = await openMailbox({
    async onData(stream, _session, done) {
      // The kill may cut another short, which does not count.
      const message = await simpleParser(stream).catch(() => null);
      if (!message) return;
      // The twelfth is taken, and its sender dies before it hears so.
      if (taken.push(message) === 12) child.kill('SIGKILL');
      done();
    },
  });
  const child = spawn(
    process.execPath,
    [
      '--conditions=react-server',
      '--require=tsx/cjs',
      '--eval',
      "require('./lib/site/jobs/sweep.ts').sweep().then(() => process.exit())",
    ],
    { env: { ...process.env }, stdio: 'inherit' },
  );
  expect(await once(child, 'exit')).toEqual([null, 'SIGKILL']);
  await sweepAfter(31_000);
  await mailbox.close();

  const distinct = (of) => [...new Set(taken.map(of))].sort();
  expect(distinct(({ to }) => to.text)).toEqual(followers);
  expect(distinct(({ messageId }) => messageId)).toHaveLength(30);
  expect(taken.length).toBeGreaterThan(30);
  expect(taken.length).toBeLessThanOrEqual(30 + MAIL_LANES);
  expect(await progressOf(announcement)).toMatchObject({
    state: 'done',
    sent: 30,
  });
});
