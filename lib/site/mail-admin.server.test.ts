import { DELETE as reinstate } from '@/app/api/admin/mail/retired/route';
import { GET as status, POST as sendTest } from '@/app/api/admin/mail/route';
import { newAdmin } from '@/testing/administration';
import { openMailbox } from '@/testing/mailbox';
import { choose } from '@/testing/notices';
import { newMember, unique } from '@/testing/people';
import { call, refusal } from '@/testing/requests';
import { node } from '@/testing/stored';
import { isRetired, retire } from '@/lib/platform/mail/retired';

let as, mailbox;
beforeAll(async () => {
  [as, mailbox] = await Promise.all([newAdmin(), openMailbox()]);
  await node('/').update({ mailSent: null, retiredAddresses: null });
});
afterAll(() => mailbox.close());

const askForTest = () => call(sendTest, { as, json: { id: unique() } });

test('it is for administrators alone', async () => {
  const editor = await newMember({ role: 'editor' });
  for (const handler of [status, sendTest, reinstate]) {
    expect(await call(handler, { json: { id: 'a' } })).toMatchObject(
      refusal(401),
    );
    expect(
      await call(handler, { as: editor, json: { id: 'a' } }),
    ).toMatchObject(refusal(403));
  }
  expect(mailbox.messages).toEqual([]);
});

test('a test goes to its sender and is counted, or says why not', async () => {
  process.env.MAIL_PER_DAY = '1';
  mailbox.answer = async () => '554 5.7.1 Account suspended';
  expect(await askForTest()).toMatchObject(refusal(503, 'Account suspended'));
  mailbox.answer = async () => undefined;
  await choose(as, { discreet: true });
  expect((await askForTest()).body).toEqual({ to: as.email });
  expect(mailbox.to(as.email)).toMatchObject([
    { subject: 'You have a new message' },
  ]);
  expect(await askForTest()).toMatchObject(refusal(429, '24 hours'));

  process.env.SMTP_URL = 'smtp://name:password@127.0.0.1';
  expect((await call(status, { as })).body).toEqual({
    server: '127.0.0.1',
    from: 'office@example.org',
    caught: false,
    sent: 1,
    cap: { all: 1, lists: 1 },
    retired: 0,
  });
  process.env.SMTP_URL = '';
  expect((await call(status, { as })).body.server).toBeNull();
  expect(await askForTest()).toMatchObject(refusal(409, 'No mail server'));
});

test('refused addresses are counted, and can be tried again', async () => {
  await retire('gone@example.org');
  expect((await call(status, { as })).body.retired).toBe(1);
  await call(reinstate, { as });
  expect(await isRetired('gone@example.org')).toBe(false);
});
