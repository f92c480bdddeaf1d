import { POST } from '@/app/api/contact/route';
import { takeTurn } from '@/lib/platform/rate-limit/server';
import { LIMITS } from '@/lib/shared/limits';
import { ACCEPTED, startForwarder } from '@/testing/forwarder';
import { emptyQueues } from '@/testing/jobs';
import { unique } from '@/testing/people';
import { call, refusal } from '@/testing/requests';
import { document, node } from '@/testing/stored';
import { receiveEnquiry, retryForwarding } from './server';

const enquiries = () => document('enquiries/any').parent;
const stored = async () =>
  (await enquiries().orderBy('sortKey').get()).docs.map((doc) => doc.data());
const states = async () => (await stored()).map((each) => each.forwarding);

async function forgetAll() {
  const { docs } = await enquiries().get();
  await Promise.all(docs.map(({ ref }) => ref.delete()));
  await emptyQueues();
  await node('rateLimits').update({ contact: null, forwards: null });
}

let forwarder;
beforeAll(async () => {
  forwarder = await startForwarder();
});
beforeEach(async () => {
  process.env.CONTACT_FORWARD_URL = forwarder.url;
  Object.assign(forwarder, { reply: ACCEPTED, received: [] });
  await forgetAll();
});
afterEach(forgetAll);
afterAll(() => forwarder.stop());

const VISITOR = { name: 'Sample Visitor', email: 'visitor@example.org' };
const send = (fields = {}, from = '192.0.2.1') =>
  call(POST, {
    json: { ...VISITOR, message: unique(), ...fields },
    headers: { 'x-forwarded-for': from },
  });

test('a message is stored, then forwarded in the specified shape', async () => {
  const { status } = await send({ message: ' Peace\r\nbe with you ' });
  expect(status).toBe(200);
  expect(await stored()).toMatchObject([
    { ...VISITOR, message: 'Peace\nbe with you', forwarding: 'sent' },
  ]);
  expect(forwarder.received).toEqual([
    {
      method: 'POST',
      headers: expect.objectContaining({
        accept: 'application/json',
        'content-type': 'application/json',
      }),
      body: {
        email: VISITOR.email,
        message: `Name: Sample Visitor\nEmail: ${VISITOR.email}\nMessage: Peace\nbe with you`,
      },
    },
  ]);
});

test('with no address set it is only stored', async () => {
  process.env.CONTACT_FORWARD_URL = '';
  expect((await send()).status).toBe(200);
  expect(await states()).toEqual(['off']);
  expect(forwarder.received).toEqual([]);
});

test.each([
  [500, '<h1>Down</h1>', 'answered 500 and did not accept it'],
  [500, '{"ok":true}', 'answered 500'],
  [200, '{"ok":false}', 'answered 200 and did not accept it'],
  [200, '<p>Thanks</p>', 'answered 200 and did not accept it'],
  [403, '{"error":"Turn reCAPTCHA off"}', '403: Turn reCAPTCHA off'],
  [422, '{"errors":[{"message":"No"},{"message":"form"}]}', '422: No form'],
  [429, '{"error":"Too many"}', '429: Too many'],
  ['drop', '', 'did not answer'],
  ['hang', '', 'did not answer'],
])(
  'when the service gives %s %s, it is received, stored once and marked as failed',
  async (status, body, words) => {
    forwarder.reply = body ? { status, body } : status;
    if (status === 'hang') {
      const soon = AbortSignal.timeout(500);
      jest.spyOn(AbortSignal, 'timeout').mockReturnValue(soon);
    }
    expect((await send()).status).toBe(200);
    expect(await stored()).toMatchObject([
      { forwarding: 'failed', problem: expect.stringContaining(words) },
    ]);
  },
);

test('an acceptance counts, whatever else the reply holds', async () => {
  forwarder.reply = {
    status: 201,
    body: '{"ok":true,"error":null,"errors":0}',
  };
  await send();
  expect(await states()).toEqual(['sent']);
});

test('a double submit makes one message, and the same words on another day make two', async () => {
  const same = { message: 'Twice' };
  const answers = [
    ...(await Promise.all([send(same), send(same)])),
    await send(same),
  ];
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200]);
  expect(await states()).toEqual(['sent']);
  expect(forwarder.received).toHaveLength(1);

  const yesterday = Date.now() - 86_400_000;
  await receiveEnquiry({ ...VISITOR, ...same }, new Headers(), yesterday);
  expect(await states()).toEqual(['sent', 'sent']);
});

test('sending again after midnight makes no double, and is not refused for the hour’s limit', async () => {
  const midnight = Date.UTC(2031, 0, 6);
  const sendAt = (time) =>
    receiveEnquiry({ ...VISITOR, message: 'Late' }, new Headers(), time);
  await sendAt(midnight - 1000);
  for (let count = 0; count < 2 * LIMITS.contactsPerHour; count++)
    await sendAt(midnight + count);
  expect(await states()).toEqual(['sent']);
  await sendAt(midnight + 86_399_500);
  expect(await states()).toEqual(['sent', 'sent']);
});

test('an address with no ending is refused in those words', async () => {
  expect(await send({ email: 'margaret@gmail' })).toMatchObject(
    refusal(400, 'missing its ending'),
  );
  expect(await stored()).toEqual([]);
});

test('a failure is tried again at the next submission', async () => {
  forwarder.reply = { status: 500, body: 'Down' };
  await send();
  forwarder.reply = ACCEPTED;
  await send();
  expect(await stored()).toMatchObject(
    Array(2).fill({ forwarding: 'sent', problem: '' }),
  );
  await send();
  expect(forwarder.received).toHaveLength(4);
});

test('servers that retry together send a message once', async () => {
  forwarder.reply = { status: 500, body: 'Down' };
  await send();
  Object.assign(forwarder, { reply: ACCEPTED, received: [] });

  await Promise.all([retryForwarding(), retryForwarding()]);
  expect(await states()).toEqual(['sent']);
  expect(forwarder.received).toHaveLength(1);
});

test.each([
  [{ name: ' ' }, 'Name is required.'],
  [{ email: '' }, 'Email is required.'],
  [{ email: 'a@example.org\nBcc: b@example.org' }, 'such as name@example.org'],
  [{ message: '\n' }, 'Message is required.'],
  [{ message: 'a'.repeat(10_001) }, 'at most 10,000 characters'],
  [{ trap: 'Filled by a program' }, 'hidden field'],
])('bad input %# is refused with its cause', async (fields, words) => {
  expect(await send(fields)).toMatchObject(refusal(400, words));
  expect(await stored()).toEqual([]);
  expect(forwarder.received).toEqual([]);
});

test('a message of 10,000 characters is kept whole, though a form sends two for each line end', async () => {
  await send({ message: `${'a\r\n'.repeat(4999)}aa` });
  expect((await stored())[0].message).toHaveLength(10_000);
});

test('an address sends five an hour, however it races or forges the header', async () => {
  const answers = await Promise.all(
    [1, 2, 3, 4, 5, 6].map((n) => send({}, `198.51.100.${n}, 192.0.2.1`)),
  );
  expect(answers.filter(({ status }) => status !== 200)).toMatchObject([
    refusal(429, '5 messages an hour'),
  ]);
  expect(await stored()).toHaveLength(5);
  expect((await send({}, '192.0.2.2')).status).toBe(200);
});

test('past a hundred an hour in all, a message is stored but not forwarded', async () => {
  const perHour = LIMITS.forwardsPerHour;
  for (let turn = 1; turn < 100; turn++)
    await takeTurn({ counter: 'forwards', perHour, id: `other-${turn}` });
  await send();
  expect((await send()).status).toBe(200);
  await retryForwarding();
  expect(await states()).toEqual(['sent', 'held']);
  expect(forwarder.received).toHaveLength(1);
});
