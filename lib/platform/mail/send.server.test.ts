import { randomUUID } from 'node:crypto';
import { DAY_MS } from '@/lib/shared/time/lengths';
import { freePort } from '@/local/process/ports';
import { updateNodes } from '@/lib/firebase/nodes';
import { SHIPPED } from '@/lib/platform/content/content';
import { Postponed } from '@/lib/platform/jobs/runner';
import { openMailbox, refusal } from '@/testing/mailbox';
import { sentInLastDay } from './allowance';
import { isRetired } from './retired';
import { type Mail, sendMail, withMailer } from './send';
import { MAIL_LANES } from './smtp';

const CHURCH = SHIPPED.community.name;

let mailbox;
const open = async (options = {}) => {
  await mailbox?.close();
  return (mailbox = await openMailbox(options));
};
const mail = (more: Partial<Mail> = {}): Mail => ({
  id: randomUUID(),
  to: `${randomUUID()}@example.org`,
  letter: { subject: 'Vespers', parts: [{ text: 'Vespers is at six.' }] },
  ...more,
});
const later = (ms: number) =>
  jest.spyOn(Date, 'now').mockReturnValue(Date.now() + ms);

beforeAll(() => open());
beforeEach(async () => {
  await updateNodes({ mailSent: null });
  mailbox.messages.length = 0;
  mailbox.answer = async () => undefined;
});
afterEach(() => {
  jest.restoreAllMocks();
  process.env.MAIL_PER_DAY = '';
});
afterAll(() => mailbox.close());

test('an email is from the church, and a repeat has the same Message-ID', async () => {
  const one = mail({ unsubscribe: `https://example.org/${'x'.repeat(90)}` });
  expect(await sendMail(one)).toBe('sent');
  await sendMail(one);
  await sendMail({ ...one, to: 'another@example.org' });
  const [first, again, other] = mailbox.messages;
  expect(first.from.value).toEqual([
    { name: CHURCH, address: 'office@example.org' },
  ]);
  expect(again.messageId).toBe(first.messageId);
  expect(other.messageId).not.toBe(first.messageId);
  expect(first.headers.get('list')).toMatchObject({
    unsubscribe: { url: one.unsubscribe },
    'unsubscribe-post': { name: 'List-Unsubscribe=One-Click' },
  });
});

test.each([
  ['Hello\r\nBcc: x@example.org', 'Hello Bcc: x@example.org'],
  ['"Ann" <ann@example.org>, b@example.org'],
  ['=?utf-8?B?QmlzaG9w?='],
  ['Σοφία 🕊️ <b>&amp;'],
])('%j stays text in headers', async (typed, shown = typed) => {
  const replyTo = { name: typed, address: 'visitor@example.org' };
  await sendMail(mail({ replyTo, letter: { subject: typed, parts: [] } }));
  expect(mailbox.messages).toHaveLength(1);
  const [got] = mailbox.messages;
  expect(got.subject).toBe(shown);
  expect(got.replyTo.value).toHaveLength(1);
  expect(got.replyTo.value[0].address).toBe(replyTo.address);
  expect(got.replyTo.value[0].name).not.toBe('Bishop');
  expect(got.headers.has('bcc')).toBe(false);
});

test('what is not one address gets nothing', async () => {
  for (const to of ['', 'a@example.org, b@example.org', '<a>b@example.org'])
    expect(await sendMail(mail({ to }))).toBe('retired');
  expect(mailbox.messages).toEqual([]);
});

test('a discreet email shows nothing in an inbox’s list', async () => {
  await sendMail(mail({ discreet: true }));
  const [{ subject, from, text, html }] = mailbox.messages;
  const drawn = html.split('<body')[1].replace(/<?[^<>]*>/g, '');
  const listed = [subject, from.text, text.slice(0, 240), drawn.slice(0, 240)];
  expect(listed.join()).not.toMatch(new RegExp(`${CHURCH}|Vespers`));
  expect(text).toContain('Vespers is at six.');
});

test.each([
  ['550 5.1.1 <author@example.org>: Recipient address rejected: User unknown'],
  ['550 No such user here'],
  ['553 5.1.3 Bad recipient address syntax'],
])('%s retires the address', async (reply) => {
  const one = mail();
  mailbox.answer = async () => reply;
  expect(await sendMail(one)).toBe('retired');
  mailbox.answer = async () => undefined;
  expect(await sendMail({ ...one, to: one.to.toUpperCase() })).toBe('retired');
  expect(await sendMail(mail())).toBe('sent');
  expect(await sentInLastDay()).toBe(1);
});

test('a retired address comes back with an email that its owner asks for, or in time', async () => {
  const [one, other] = [mail(), mail()];
  mailbox.answer = async () => 550;
  await Promise.all([sendMail(one), sendMail(other)]);
  await expect(sendMail({ ...one, asked: true })).rejects.toThrow(
    'refused the address',
  );
  mailbox.answer = async () => undefined;
  await sendMail({ ...one, asked: true });
  expect(await sendMail(one)).toBe('sent');
  expect(await isRetired(other.to)).toBe(true);
  later(91 * DAY_MS);
  expect(await isRetired(other.to)).toBe(false);
});

test.each([
  ['450 4.2.0 Greylisted', 'recipient'],
  ['552 5.2.2 Over its limit', 'recipient'],
  ['550 Mailbox is full', 'recipient'],
  ['421 4.3.2 Shutting down', 'server'],
  ['451 4.7.1 Rate limit reached', 'server'],
  ['550 5.7.1 No', 'server'],
  ['550 Relaying denied', 'server'],
  ['550 5.4.5 Daily quota exceeded', 'server'],
  ['550 Account quota exceeded', 'recipient'],
  ['553 5.1.8 Domain not found', 'server'],
  ['550 5.1.1 Sender address rejected', 'server'],
  ['530 Authentication required', 'server'],
  ['554 Transaction failed', 'server'],
])('%s retires nobody', async (reply, about) => {
  const one = mail();
  mailbox.answer = async () => reply;
  await expect(sendMail(one)).rejects.toMatchObject({
    about,
    message: expect.stringContaining(reply),
  });
  expect(await isRetired(one.to)).toBe(false);
  expect(await sentInLastDay()).toBe(0);
});

test('lists stop short of the cap, however many go at once, and the cap lifts a day later', async () => {
  process.env.MAIL_PER_DAY = '5';
  const unsubscribe = 'https://example.org/leave';
  await Promise.allSettled(
    Array.from({ length: 7 }, () => sendMail(mail({ unsubscribe }))),
  );
  expect(mailbox.messages).toHaveLength(4);
  expect(await sendMail(mail({ unsubscribe, personal: true }))).toBe('sent');
  await expect(sendMail(mail())).rejects.toBeInstanceOf(Postponed);
  later(DAY_MS - 60_000);
  expect(await sentInLastDay()).toBe(5);
  later(3_700_000);
  expect(await sentInLastDay()).toBe(0);
});

test('strangers cannot use up the cap', async () => {
  process.env.MAIL_PER_DAY = '10';
  await updateNodes({ mailSent: { [Math.floor(Date.now() / 3_600_000)]: 9 } });
  await expect(sendMail(mail({ strangers: true }))).rejects.toThrow(Postponed);
  expect(await sendMail(mail())).toBe('sent');
});

test('many go over a few connections, past a bad address, and none is left open', async () => {
  let [opened, closed] = [0, 0];
  let allClosed;
  const closing = new Promise((done) => (allClosed = done));
  await open({
    onConnect: (_session, done) => done(void opened++),
    onClose: () => ++closed === opened && allClosed(),
  });
  const waiting = Array.from({ length: 30 }, () => mail());
  const bad = waiting[20].to;
  mailbox.answer = async (address) => (address === bad ? 550 : undefined);
  await withMailer((send) =>
    Promise.all(
      Array.from({ length: MAIL_LANES }, async () => {
        while (waiting.length > 0) await send(waiting.pop());
      }),
    ),
  );
  expect(new Set(mailbox.messages.map((got) => got.recipient)).size).toBe(29);
  expect(opened).toBeLessThanOrEqual(MAIL_LANES);
  await closing;
});

const hang = () => undefined;
const refuse =
  (reply: string) =>
  (...given) =>
    given.at(-1)(refusal(reply));

test.each([
  ['refuses to talk', { onConnect: refuse('554 Go away') }, 'Go away'],
  ['never greets', { onConnect: hang }, 'did not answer in time'],
  ['hangs on the sender', { onMailFrom: hang }, 'did not answer in time'],
  ['hangs on the email', { onData: hang }, 'did not answer in time'],
  ['refuses the sender', { onMailFrom: refuse('550 No') }, 'MAIL_FROM'],
  [
    'refuses the email',
    {
      onData: (stream, _session, done) =>
        stream.resume().on('end', () => done(refusal('550 5.1.1 No'))),
    },
    'refused the email',
  ],
  [
    'refuses the password, and repeats it',
    { allowInsecureAuth: true, onAuth: refuse('535 Not s3/cret') },
    'name and password in SMTP_URL. It said: “535 Not …”',
  ],
])('a server that %s is named as the cause', async (_how, options, words) => {
  const { url } = await open(options);
  const login = 'onAuth' in options ? '//me:s3%2Fcret@' : '//';
  const haste = words.includes('in time')
    ? 'greetingTimeout=300&socketTimeout=300'
    : '';
  process.env.SMTP_URL = `${url.replace('//', login)}?${haste}`;
  const one = mail();
  await expect(sendMail(one)).rejects.toThrow(words);
  expect(await isRetired(one.to)).toBe(false);
});

test('a closed port is named, and with no server nothing is tried', async () => {
  process.env.SMTP_URL = `smtp://127.0.0.1:${await freePort()}`;
  await expect(sendMail(mail())).rejects.toThrow('could not be reached');
  process.env.SMTP_URL = '';
  expect(await sendMail(mail())).toBe('off');
});
