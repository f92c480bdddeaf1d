import { DELETE as deleteAccount } from '@/app/api/account/route';
import { POST as read } from '@/app/api/notices/read/route';
import { receiveEnquiry } from '@/lib/features/contact/server';
import { decisionNotice } from '@/lib/features/studies/jobs';
import { notices } from '@/lib/platform/notices/records';
import { emit } from '@/lib/platform/records/sequel';
import { holdRestoredWork } from '@/lib/site/jobs/sweep';
import { onlyAdmin, setStanding } from '@/testing/administration';
import { request } from '@/testing/every-route';
import { atTime, emptyQueues, sweep } from '@/testing/jobs';
import { openMailbox } from '@/testing/mailbox';
import { choose, noticesOf, sendWaiting, unreadCount } from '@/testing/notices';
import { newMember, unique } from '@/testing/people';
import { newDevice, openPushService } from '@/testing/push-service';
import { call, refusal } from '@/testing/requests';
import { node } from '@/testing/stored';
import { apply, handIn, newStudent, reach } from '@/testing/studies';
import { stoppable } from './choosing';
import { watchingWork } from './jobs';
import { sendingNotices } from './sending';

const MINUTE = 60_000;
const DEVICES = '/api/notices/devices';

let admin, mailbox, service;
beforeAll(async () => {
  admin = await onlyAdmin();
  await choose(admin, { channels: { application: 'none' } });
});
beforeEach(async () => {
  await node('rateLimits/contact').remove();
  mailbox = await openMailbox();
  service = await openPushService();
  jest.spyOn(console, 'warn').mockImplementation();
});
afterEach(async () => {
  jest.restoreAllMocks();
  await Promise.all([mailbox.close(), service.close()]);
});

const admitted = () => reach('writing', admin);
const another = ({ uid }, telling = {}) =>
  decisionNotice.tell(
    { program: 'foundations', index: 1 },
    { to: uid, ...telling },
  );
const subjects = ({ email }) => mailbox.to(email).map(({ subject }) => subject);
const waiting = async ({ uid }) =>
  (await notices.page('dueTo', { to: uid })).items;
const enquire = (name = 'Sample <b>Visitor</b>') =>
  receiveEnquiry(
    { name, email: 'visitor@example.org', message: `A Mass? ${unique()}` },
    new Headers(),
  );

async function withPush(...devices) {
  const student = await newStudent();
  for (const { subscription } of devices)
    await request(student, 'PUT', DEVICES, subscription);
  return reach('writing', admin, student);
}

describe('email', () => {
  test('an enquiry goes within its request, and a reply goes to the visitor', async () => {
    await enquire();
    const [mail] = mailbox.to(admin.email);
    expect(mail.subject).toBe('Sample <b>Visitor</b> wrote to the church');
    expect(mail.replyTo.value).toMatchObject([
      { address: 'visitor@example.org' },
    ]);
    expect(mail.text).toContain('A Mass?');
    expect(mail.html).not.toContain('<b>Visitor');
    await sendWaiting();
    expect(subjects(admin)).toHaveLength(1);
  });

  test('a burst waits, and becomes one message, whose link stops more with no login', async () => {
    const student = await admitted();
    await emit(another(student));
    await sendWaiting(4 * MINUTE);
    expect(subjects(student)).toEqual([]);
    await sendWaiting();
    await sendWaiting();
    expect(subjects(student)).toEqual([
      expect.stringMatching(/^You are admitted to .+, and 1 more$/),
    ]);

    const link = new URL(
      mailbox.to(student.email)[0].headers.get('list').unsubscribe.url,
    );
    const address = link.pathname + link.search;
    const token = link.searchParams.get('token');
    expect((await request(undefined, 'GET', address)).status).toBe(303);
    expect(
      await request(undefined, 'POST', address.replace(student.uid, admin.uid)),
    ).toMatchObject(refusal(404, 'not complete'));
    expect(await stoppable(token)).toMatchObject({ stopped: false });
    const oneClick = Buffer.from('List-Unsubscribe=One-Click');
    expect((await request(undefined, 'POST', address, oneClick)).status).toBe(
      200,
    );
    expect(await stoppable(token)).toMatchObject({ stopped: true });
    await emit(another(student));
    await sendWaiting();
    expect(subjects(student)).toHaveLength(1);
  });

  test('reading, standing, access and choices are asked at sending', async () => {
    const teacher = await newMember({ role: 'faculty' });
    const people = await Promise.all(Array.from({ length: 6 }, admitted));
    const [told, reader, busy, chooser, suspended, leaver] = people;
    await apply(await newStudent());
    await call(read, { as: reader, json: { kind: 'decision' } });
    await handIn(busy);
    await choose(chooser, { channels: { decision: 'weekly' } });
    await setStanding(admin, suspended, { status: 'suspended' });
    await setStanding(admin, teacher, { role: 'member' });
    await call(deleteAccount, { as: leaver });
    await sendWaiting();
    expect([...people, teacher].filter((each) => subjects(each)[0])).toEqual([
      told,
    ]);
    expect((await Promise.all(people.map(waiting))).flat()).toEqual([]);
  });

  test('nothing waits for a mail server, nor goes again after a restore', async () => {
    const restored = await admitted();
    await emptyQueues();
    await emit(another(restored, { at: Date.now() - 1 }));
    await holdRestoredWork();
    await sweep();
    expect(await unreadCount(restored)).toBe(2);

    process.env.SMTP_URL = '';
    const unmailed = await admitted();
    process.env.SMTP_URL = mailbox.url;
    await sendWaiting();
    expect([...subjects(restored), ...subjects(unmailed)]).toEqual([]);
  });

  test('with no scheduler, a visit sends what is due', async () => {
    const student = await admitted();
    await emptyQueues(sendingNotices.name);
    process.env.JOBS_SECRET = '';
    await atTime(Date.now() + 6 * MINUTE, () => unreadCount(admin));
    expect(subjects(student)).toHaveLength(1);
  });

  test('a sender that is cut off is repeated under the same Message-ID, whatever has come since', async () => {
    const student = await admitted();
    await atTime(Date.now() + 6 * MINUTE, async () => {
      let dying;
      const wake = await new Promise((reached) => {
        mailbox.answer = async (address) => {
          if (address === student.email) await new Promise(reached);
        };
        dying = sendingNotices.run();
      });
      mailbox.answer = async () => undefined;
      await emit(another(student));
      jest.setSystemTime(Date.now() + 6 * MINUTE);
      await sendingNotices.run();
      wake();
      await dying;
    });
    const ids = mailbox.to(student.email).map(({ messageId }) => messageId);
    expect(ids).toEqual([ids[0], ids[1], ids[0]]);
    expect(ids[1]).not.toBe(ids[0]);
  });

  test('a refused address stops no other, and administrators hear once though their own mail fails too', async () => {
    await emptyQueues();
    const [full, gone, sound] = await Promise.all([1, 2, 3].map(admitted));
    const replies = { [full.email]: 452, [gone.email]: '550 5.1.1 No user' };
    mailbox.answer = async (address) =>
      address === admin.email ? 451 : replies[address];
    const start = Date.now();
    for (const minutes of [6, 12, 18, 24, 30, 36, 42, 48])
      await atTime(start + minutes * MINUTE, async () => {
        await sendingNotices.run();
        await sweep();
        await watchingWork.run();
      });
    expect([subjects(sound).length, await waiting(gone)]).toEqual([1, []]);
    const { items } = (await request(admin, 'GET', '/api/admin/jobs')).body;
    expect(items).toMatchObject([{ id: 'stuck-notices' }]);
    const told = async () =>
      (await noticesOf(admin)).filter(({ kind }) => kind === 'failing');
    expect(await told()).toHaveLength(1);

    mailbox.answer = async () => undefined;
    await request(admin, 'POST', '/api/admin/jobs/stuck-notices');
    await sweep();
    expect([subjects(full).length, await told()]).toEqual([1, []]);
  });
});

describe('push', () => {
  test('it reaches each device soon, signed and encrypted, and no email follows', async () => {
    const devices = [
      service.newDevice(),
      service.newDevice('web.push.apple.com'),
    ];
    const student = await withPush(...devices);
    await sendWaiting(MINUTE);
    await sendWaiting();
    for (const { pushes } of devices)
      expect(pushes).toMatchObject([
        { title: expect.stringContaining('admitted'), href: '/studies' },
      ]);
    expect(service.requests[0].headers.authorization).toMatch(
      new RegExp(`^vapid t=.+, k=${service.publicKey}$`),
    );
    expect(subjects(student)).toEqual([]);
  });

  test.each([
    [410, 0],
    [404, 0],
    [500, 1],
    [307, 1],
  ])(
    'an answer of %i leaves %i devices, and email goes instead',
    async (status, left) => {
      const device = Object.assign(service.newDevice(), { status });
      const student = await withPush(device);
      await sendWaiting();
      expect(subjects(student)).toHaveLength(1);
      expect(service.requests.map(({ url }) => url)).not.toContain('/moved');
      expect((await choose(student, {})).devices).toHaveLength(left);
    },
  );

  test('a device is its last member’s, and only they can remove it', async () => {
    const device = service.newDevice();
    const { endpoint } = device.subscription;
    const first = await withPush(device);
    const second = await newMember();
    await request(second, 'PUT', DEVICES, device.subscription);
    await request(first, 'DELETE', DEVICES, { endpoint });
    await sendWaiting();
    expect(device.pushes).toEqual([]);
    expect((await choose(second, {})).devices).toEqual([endpoint]);
    await request(second, 'DELETE', DEVICES, { endpoint });
    expect((await choose(second, {})).devices).toEqual([]);
  });

  test('only a known service’s address is taken', async () => {
    const { keys } = newDevice().subscription;
    for (const endpoint of [
      'http://fcm.googleapis.com/a',
      'https://example.org/a',
      'https://fcm.googleapis.com.example.org/a',
      'https://fcm.googleapis.com@example.org/a',
      'https://name@fcm.googleapis.com/a',
      'https://fcm.googleapis.com:8443/a',
      'fcm.googleapis.com',
    ])
      expect(
        await request(admin, 'PUT', DEVICES, { endpoint, keys }),
      ).toMatchObject(refusal(400, 'push service'));
  });

  test('a long one fits, and a discreet one says nothing, as with email', async () => {
    const device = service.newDevice();
    await request(admin, 'PUT', DEVICES, device.subscription);
    await choose(admin, { channels: { enquiry: 'push' } });
    await receiveEnquiry(
      {
        name: 'Ⲁ'.repeat(60),
        email: 'a@example.org',
        message: '🕊'.repeat(2000),
      },
      new Headers(),
    );
    expect(service.requests[0].body.length).toBeLessThanOrEqual(4096);
    await choose(admin, { discreet: true });
    await enquire();
    expect(device.pushes).toMatchObject([
      { href: '/admin/inbox' },
      { title: 'Something new for you', body: '', href: '/notices' },
    ]);

    await request(admin, 'DELETE', DEVICES, device.subscription);
    await enquire();
    const [{ subject, from }] = mailbox.to(admin.email);
    expect(`${subject} ${from.value[0].name}`).not.toMatch(
      /church|visitor|gnostic/i,
    );
  });
});
