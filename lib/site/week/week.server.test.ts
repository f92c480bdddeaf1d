import { events } from '@/lib/features/events/records';
import { unavailable } from '@/lib/shared/errors';
import { DAY_MS } from '@/lib/shared/time/lengths';
import { newAdmin } from '@/testing/administration';
import { storedMessage } from '@/testing/chat';
import { request } from '@/testing/every-route';
import { atTime, emptyQueues, sweep } from '@/testing/jobs';
import { openMailbox } from '@/testing/mailbox';
import { choose } from '@/testing/notices';
import { newMember, unique } from '@/testing/people';
import { olderPost, publish, remove } from '@/testing/posts';
import { document, node } from '@/testing/stored';
import { beginWeeklyLetter } from './jobs';

const CALL = 'https://example.org/members-call';

let admin, member;
beforeAll(async () => {
  [admin, member] = await Promise.all([newAdmin(), newMember()]);
});
beforeEach(removeEvents);

async function removeEvents() {
  const { docs } = await document('events/any').parent.get();
  await Promise.all(docs.map(({ ref }) => ref.delete()));
}

async function done(as, method, address, body?) {
  const answer = await request(as, method, address, body);
  expect(answer).toMatchObject({ status: 200 });
  return answer.body;
}

async function addEvent(title: string, date: string, fields = {}) {
  const id = unique();
  await done(admin, 'PUT', `/api/admin/events/${id}`, {
    title,
    date,
    startTime: '10:00',
    endTime: '11:00',
    zone: 'America/Chicago',
    repeat: 'once',
    online: true,
    joinUrl: CALL,
    membersOnly: true,
    ...fields,
  });
  return id;
}

const enquire = () =>
  done({ uid: unique() }, 'POST', '/api/contact', {
    name: 'Sample Enquirer',
    email: 'visitor@example.org',
    message: unique(),
  });

describe('the page', () => {
  const inDays = (days: number) =>
    new Date(Date.now() + days * DAY_MS).toISOString().slice(0, 10);
  const weekOf = (as) => done(as, 'GET', '/api/week');
  const titles = (items) => items.map(({ title }) => title);

  test('it is for members in good standing', async () => {
    expect((await request(undefined, 'GET', '/api/week')).status).toBe(401);
    for (const status of ['pending', 'suspended'])
      expect(
        (await request(await newMember({ status }), 'GET', '/api/week')).status,
      ).toBe(403);
  });

  test('it holds the week’s dates, its news, and only what is one’s own', async () => {
    const [supper, retreat] = await Promise.all([
      addEvent('Supper', inDays(2)),
      addEvent('Retreat', inDays(30)),
      addEvent('Liturgy', inDays(-11), { repeat: 'weekly' }),
    ]);
    await done(member, 'PUT', `/api/events/${supper}/answer`, {
      date: inDays(2),
      guests: 2,
    });
    await done(member, 'PUT', `/api/events/${retreat}/answer`, {
      date: inDays(30),
    });
    const post = await publish(admin);
    const title = unique();
    await done(admin, 'PUT', `/api/admin/announcements/${title}`, {
      title,
      content: 'Bring a dish.',
      to: 'members',
    });
    await storedMessage(admin);
    await enquire();

    const [own, admins] = await Promise.all([weekOf(member), weekOf(admin)]);
    expect(titles(own.services)).toEqual(['Supper', 'Liturgy']);
    expect(own.services[0].joining.windows).toHaveLength(1);
    expect(JSON.stringify(own)).not.toContain(CALL);
    expect(own.answers).toMatchObject([
      { href: own.services[0].href, words: 'You are coming, with 2 guests' },
      { title: 'Retreat' },
    ]);
    expect(own.announcements[0]).toMatchObject({
      title,
      detail: 'Bring a dish.',
    });
    expect(titles(own.posts)).toContain(post.title);
    expect(own.rooms).toMatchObject([{ href: '/meta' }]);
    // The announcement is not told twice.
    expect(own.notices).toEqual([]);
    expect(JSON.stringify(admins.notices)).toContain('Enquirer');
    expect(own.awaiting).toEqual([]);
    expect(admins.answers).toEqual([]);
    expect(String(titles(admins.awaiting))).toContain('Messages to answer');
  });

  test('with nothing this week it gives the next date, and a part fails alone', async () => {
    await addEvent('Retreat', inDays(30));
    await addEvent('Synod', inDays(60));
    expect(titles((await weekOf(member)).services)).toEqual(['Retreat']);

    jest.spyOn(console, 'warn').mockImplementation(() => {});
    await addEvent('So that no last copy is kept', inDays(90));
    jest.spyOn(events, 'page').mockRejectedValue(unavailable());
    expect(await weekOf(member)).toMatchObject({
      services: null,
      posts: expect.any(Array),
      notices: expect.any(Array),
    });
  });
});

// The Fridays of January 2094 are the 1st, 8th, 15th, 22nd and 29th. Nine in Chicago is 15:00 UTC.
describe('the letter', () => {
  let mailbox;
  beforeEach(async () => {
    mailbox = await openMailbox();
    await node('/').update({ weeklyLetter: null, mailings: null });
    await emptyQueues(beginWeeklyLetter.name);
  });
  afterEach(() => mailbox.close());

  const at = (moment: string, work) =>
    atTime(Date.parse(`2094-${moment}Z`), work);

  /** Two servers sweep. Gives the letters that this has sent, by address. */
  async function sweepAt(moment: string) {
    const answers = await at(moment, () => Promise.all([sweep(), sweep()]));
    expect(answers).toMatchObject([{ status: 200 }, { status: 200 }]);
    const letters = mailbox.messages
      .splice(0)
      .filter(({ text }) => text.includes('Open This week'));
    const sent = new Map(letters.map((each) => [each.recipient, each]));
    expect(sent.size).toBe(letters.length);
    return sent;
  }
  const countAt = async (moment: string) => (await sweepAt(moment)).size;

  test('it goes once, on Friday morning, to those who want it and may have it', async () => {
    const [discreet, unwilling, earlier, suspended, gone] = await Promise.all(
      Array.from({ length: 5 }, () => newMember()),
    );
    await choose(discreet, { discreet: true });
    await choose(unwilling, { weekly: false });
    await node(`noticeChoices/${earlier.uid}`).remove();
    await node(`members/${suspended.uid}/status`).set('suspended');
    mailbox.answer = async (address) =>
      address === gone.email ? '550 5.1.1 No such user' : undefined;
    await addEvent('Feast <b>day</b>', '2094-01-10');
    await addEvent('Vigil', '2094-01-17');

    expect(await countAt('01-08T14:10')).toBe(0);
    const sent = await sweepAt('01-08T15:00');
    expect([...sent.keys()].sort()).toEqual(
      [admin.email, member.email, discreet.email].sort(),
    );
    const { subject, text, html, headers } = sent.get(member.email);
    expect(subject).toBe('This week: January 8, 2094');
    expect(text).toContain('Feast <b>day</b>');
    expect(html).not.toContain('<b>day');
    expect(text + html).not.toMatch(/members-call|Vigil/);
    expect(sent.get(discreet.email).subject).not.toMatch(/week|2094/);
    expect(await countAt('01-08T16:00')).toBe(0);

    const { pathname, search } = new URL(headers.get('list').unsubscribe.url);
    const form = Buffer.from('List-Unsubscribe=One-Click');
    await done(undefined, 'POST', pathname + search, form);
    const next = await sweepAt('01-15T15:00');
    expect([next.has(admin.email), next.has(member.email)]).toEqual([
      true,
      false,
    ]);
    await choose(member, { weekly: true });
  });

  test('the usual service is no news, but a post, a kept notice and a cancellation are', async () => {
    const id = await addEvent('Liturgy', '2093-12-06', { repeat: 'weekly' });
    await done(admin, 'PATCH', `/api/admin/events/${id}`, {
      cancelled: true,
      date: '2094-01-31',
    });
    await choose(admin, { channels: { enquiry: 'weekly' } });
    const post = await olderPost({
      title: 'A winter homily',
      content: 'Peace.',
      authorId: admin.uid,
      date: '2094-01-12T12:00:00.000Z',
    });
    try {
      await sweepAt('01-07T12:00');
      expect(await countAt('01-08T15:00')).toBe(0);
      expect((await sweepAt('01-15T15:00')).get(member.email).text).toMatch(
        /Liturgy[^]*A winter homily/,
      );
    } finally {
      await remove(admin, post);
    }

    await at('01-20T12:00', enquire);
    const kept = await sweepAt('01-22T15:00');
    expect([...kept.keys()]).toEqual([admin.email]);
    expect(kept.get(admin.email).text).toContain('Sample Enquirer');

    const { text } = (await sweepAt('01-29T15:00')).get(admin.email);
    expect(text).toContain('Cancelled: Liturgy');
    expect(text).not.toContain('Sample Enquirer');
  });

  test('none is owed at a first sweep, by a new mail server or after the jobs were stopped', async () => {
    for (const day of ['03', '10', '24', '31'])
      await addEvent('Feast', `2094-01-${day}`);
    expect(await countAt('01-01T15:00')).toBe(0);

    const url = process.env.SMTP_URL;
    process.env.SMTP_URL = '';
    await sweepAt('01-08T15:00');
    process.env.SMTP_URL = url;
    expect(await countAt('01-08T16:00')).toBe(0);

    expect(await countAt('01-23T15:00')).toBe(0);
    expect((await sweepAt('01-29T20:00')).has(member.email)).toBe(true);
  });

  test('one that was put off follows later, unless the next is near', async () => {
    await addEvent('Feast', '2094-01-10');
    await addEvent('Vigil', '2094-01-17');
    await addEvent('Synod', '2094-01-21');
    await sweepAt('01-07T12:00');
    for (const [friday, later, follows] of [
      ['01-08T15:00', '01-08T18:00', [member.email]],
      ['01-15T15:00', '01-20T15:00', []],
    ]) {
      mailbox.answer = async (address) =>
        address === member.email ? '452 4.2.2 Mailbox full' : undefined;
      const first = await sweepAt(friday);
      expect([first.has(admin.email), first.has(member.email)]).toEqual([
        true,
        false,
      ]);
      mailbox.answer = async () => undefined;
      expect([...(await sweepAt(later)).keys()]).toEqual(follows);
    }
  });
});
