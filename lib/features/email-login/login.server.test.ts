import { POST as enterCode } from '@/app/api/login/code/route';
import { POST as askByEmail } from '@/app/api/login/email/route';
import { addressKey } from '@/lib/platform/mail/retired';
import { saveChoices } from '@/lib/platform/notices/choices';
import { everythingStored } from '@/testing/holdings';
import { setClockAhead } from '@/testing/jobs';
import { openMailbox } from '@/testing/mailbox';
import { newMember, unique } from '@/testing/people';
import { call, refusal } from '@/testing/requests';
import { node } from '@/testing/stored';
import { CODE_MINUTES, CODE_TRIES } from './limits';
import { loginCodes } from './records';

const REFUSED = refusal(400, 'wrong, or no longer works');

let mailbox, email, client;
beforeAll(async () => void (mailbox = await openMailbox()));
beforeEach(() => {
  [email, client] = [`${unique()}@example.org`, unique()];
  mailbox.answer = async () => undefined;
});
afterEach(() => jest.restoreAllMocks());
afterAll(() => mailbox.close());

const from = () => ({ 'x-forwarded-for': client });
const ask = (more = {}) =>
  call(askByEmail, { json: { email, ...more }, headers: from() });
const enter = (code: string, to = email) =>
  call(enterCode, { json: { email: to, code }, headers: from() });
const newest = () => mailbox.to(email).at(-1);
const linkOf = ({ text }) => new URL(/Log in: (\S+)/.exec(text)[1]);

async function newCode(): Promise<string> {
  expect((await ask()).body).toEqual({ sent: true });
  return /^\d{4} \d{4}$/m.exec(newest().text)[0];
}
const otherThan = (code: string) => `${(+code[0] + 1) % 10}${code.slice(1)}`;

async function follow(link: URL | string) {
  const oobCode = new URL(link).searchParams.get('oobCode');
  const response = await fetch(
    `http://${process.env.FIREBASE_AUTH_EMULATOR_HOST}/identitytoolkit.googleapis.com/v1/accounts:signInWithEmailLink?key=local`,
    {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ email, oobCode }),
    },
  );
  return (await response.json()).localId;
}

test('the link and the code each log a member in, and neither is stored', async () => {
  const member = await newMember({ email });
  const code = await newCode();
  const link = linkOf(newest());
  const stored = (await everythingStored()).filter((line) =>
    line.includes('login'),
  );
  expect(stored.join()).toContain(addressKey(email));
  for (const secret of [
    email,
    code.replace(' ', ''),
    link.searchParams.get('oobCode'),
  ])
    expect(stored.join()).not.toContain(secret);

  expect(await follow(link)).toBe(member.uid);
  expect(await enter(code, `other${email}`)).toMatchObject(REFUSED);
  const { body } = await enter(` ${code}\n`, email.toUpperCase());
  expect(await follow(body.link)).toBe(member.uid);
});

test('a code works once, even when it comes five times together', async () => {
  const code = await newCode();
  const answers = await Promise.all([1, 2, 3, 4, 5].map(() => enter(code)));
  expect(answers.map(({ status }) => status).sort()).toEqual([
    200, 400, 400, 400, 400,
  ]);
});

test.each([
  [CODE_TRIES - 1, 200],
  [CODE_TRIES, 400],
])(
  'after %i wrong tries at once, the code answers %i',
  async (tries, status) => {
    const code = await newCode();
    await Promise.all(
      Array.from({ length: tries }, () => enter(otherThan(code))),
    );
    expect(await enter('12')).toMatchObject(refusal(400, '8 digits'));
    expect((await enter(code)).status).toBe(status);
  },
);

test('a code gives way to a newer one, lapses, and is then cleared away', async () => {
  const [first, second] = [await newCode(), await newCode()];
  expect(await enter(first)).toMatchObject(REFUSED);
  const unused = `${unique()}@example.org`;
  await ask({ email: unused });
  setClockAhead(CODE_MINUTES * 60_000);
  expect(await enter(second)).toMatchObject(REFUSED);
  await ask();
  expect(await loginCodes.read(addressKey(unused))).toBeNull();
});

test('a member and a stranger get the same answers, and only the discreet member a discreet email', async () => {
  const member = await newMember();
  await saveChoices(member.uid, { discreet: true });
  expect(await ask({ email: member.email })).toEqual(await ask());
  expect(newest().subject).toMatch(/^Log in to /);
  expect(mailbox.to(member.email)[0].subject).toBe('You have a new message');
});

test('the link leads only to a members’ page of this site', async () => {
  for (const [next, leads] of [
    ['/admin/inbox', '/admin/inbox'],
    ['//example.org/meta', '/profileList'],
  ]) {
    await ask({ next });
    expect(linkOf(newest()).origin).toBe('http://localhost:3000');
    expect(linkOf(newest()).searchParams.get('next')).toBe(leads);
  }
});

test('an address gets five an hour, whoever asks, and a client asks for twenty', async () => {
  const turns = Object.fromEntries(
    Array.from({ length: 19 }, (_, at) => [`turn:0:${at}`, Date.now()]),
  );
  await node('rateLimits/loginClients').remove();
  await ask();
  const [key] = Object.keys(
    (await node('rateLimits/loginClients').get()).val(),
  );
  await node(`rateLimits/loginClients/${key}`).update(turns);
  expect(await ask()).toMatchObject(refusal(429, '20 login emails'));

  for (let more = 4; more > 0; more--) {
    client = unique();
    await ask();
  }
  expect(await ask()).toMatchObject(refusal(429, '5 login emails'));
  expect(await ask({ email: email.replace('@', '+tag@') })).toMatchObject(
    refusal(429),
  );
  expect(mailbox.to(email)).toHaveLength(5);
});

test('with the mail server refusing, or with none, it is left to Firebase', async () => {
  jest.spyOn(console, 'error').mockImplementation();
  mailbox.answer = async () => 451;
  expect((await ask()).body).toEqual({ sent: false });
  process.env.SMTP_URL = '';
  expect((await ask()).body).toEqual({ sent: false });
});
