import {
  DELETE,
  PATCH,
  POST as forward,
} from '@/app/api/admin/inbox/[id]/route';
import { GET, POST as retry } from '@/app/api/admin/inbox/route';
import { GET as attention } from '@/app/api/attention/route';
import { deedsOf, newAdmin } from '@/testing/administration';
import { ACCEPTED, startForwarder } from '@/testing/forwarder';
import { emptyQueues } from '@/testing/jobs';
import { newMember, unique } from '@/testing/people';
import { call, refusal } from '@/testing/requests';
import { document, node } from '@/testing/stored';
import { receiveEnquiry } from './server';

let as, forwarder;
beforeAll(async () => {
  forwarder = await startForwarder();
});
beforeEach(async () => {
  as = await newAdmin();
  const { docs } = await document('enquiries/any').parent.get();
  await Promise.all(docs.map(({ ref }) => ref.delete()));
  await emptyQueues();
  await node('rateLimits/contact').remove();
});
afterEach(() => delete process.env.CONTACT_FORWARD_URL);
afterAll(() => forwarder.stop());

const inbox = async (show = 'all') =>
  (await call(GET, { as, query: { show } })).body.items;

async function received(message = unique()) {
  await receiveEnquiry(
    { name: 'Sample Visitor', email: 'visitor@example.org', message },
    new Headers(),
  );
  return { as, params: { id: (await inbox())[0].id } };
}

test('a message awaits administrators until it is handled, and stays until it is deleted', async () => {
  const older = await received('Older');
  await received('Newer');
  expect(await inbox()).toMatchObject([
    { message: 'Newer', email: 'visitor@example.org', forwarding: 'off' },
    { message: 'Older', handled: false },
  ]);
  const faculty = await newMember({ role: 'faculty' });
  expect((await call(attention, { as: faculty })).body.inbox).toBe(0);

  for (let tries = 0; tries < 2; tries++)
    await call(PATCH, { ...older, json: { handled: true } });
  expect(await inbox('open')).toMatchObject([{ message: 'Newer' }]);
  expect(await inbox()).toHaveLength(2);
  expect((await call(attention, { as })).body.inbox).toBe(1);

  for (let tries = 0; tries < 2; tries++)
    expect((await call(DELETE, older)).status).toBe(200);
  expect(
    await call(PATCH, { ...older, json: { handled: false } }),
  ).toMatchObject(refusal(404, 'no longer here'));
  expect(await inbox()).toMatchObject([{ message: 'Newer' }]);
  expect(await deedsOf(as)).toEqual([
    'marked a contact message as handled.',
    'deleted a contact message.',
  ]);
});

test('forwarding again says how it went, and opening the inbox retries only what failed', async () => {
  const enquiry = await received();
  expect(await call(forward, enquiry)).toMatchObject(
    refusal(409, 'No forwarding service'),
  );

  process.env.CONTACT_FORWARD_URL = forwarder.url;
  forwarder.reply = { status: 500, body: '' };
  expect((await call(forward, enquiry)).body).toMatchObject({
    forwarding: 'failed',
    problem: expect.stringContaining('500'),
  });

  forwarder.reply = ACCEPTED;
  for (let tries = 0; tries < 2; tries++) await call(retry, { as });
  expect(await inbox()).toMatchObject([{ forwarding: 'sent', problem: '' }]);
  expect(forwarder.received).toHaveLength(2);
  await call(forward, enquiry);
  expect(forwarder.received).toHaveLength(3);
});
