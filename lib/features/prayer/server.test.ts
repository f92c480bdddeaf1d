import { unzipSync } from 'fflate';
import { clergy } from '@/lib/features/clergy/records';
import { DAY_MS } from '@/lib/shared/time/lengths';
import { search } from '@/lib/site/search/server';
import { logLines, newAdmin } from '@/testing/administration';
import { request } from '@/testing/every-route';
import { everythingStored, tracesOf } from '@/testing/holdings';
import { atTime, emptyQueues, sweep } from '@/testing/jobs';
import { verifyEachTokenOnce } from '@/testing/known-tokens';
import { openMailbox } from '@/testing/mailbox';
import { choose, noticesOf, sendWaiting } from '@/testing/notices';
import { newMember, unique } from '@/testing/people';
import { readSitemap } from '@/testing/posts';
import { refusal } from '@/testing/requests';
import { document, node, storedDocument } from '@/testing/stored';
import { PRAYER_LIMITS } from './limits';
import { prayers } from './records';
import { newRequest } from './store';
import { receiveRequest } from './visitor';

verifyEachTokenOnce();

let admin, priest, reader, asker;

async function empty(collection: string) {
  const { docs } = await document(`${collection}/any`).parent.get();
  await Promise.all(docs.map(({ ref }) => ref.delete()));
}
const register = ({ uid }, standing = 'good') =>
  clergy.merge(uid, {
    name: 'Sample',
    order: 'Priest',
    parish: '',
    received: 'Ordained',
    date: '',
    standing,
    uid,
  });

beforeAll(async () => {
  await empty('clergy');
  [admin, priest, reader] = await Promise.all([
    newAdmin(),
    newMember(),
    newMember(),
  ]);
});
beforeEach(async () => {
  [asker] = await Promise.all([
    newMember(),
    register(priest),
    empty('prayers'),
    node('rateLimits/visitorPrayers').remove(),
  ]);
});

const at = (id: string) => `/api/prayers/${id}`;
const send = (id, fields = {}, as = asker) =>
  request(as, 'PUT', at(id), {
    text: 'For my mother',
    to: 'clergy',
    named: true,
    ...fields,
  });
async function ask(fields = {}) {
  const id = unique();
  expect((await send(id, fields)).status).toBe(200);
  return id;
}
const get = (as, list) => request(as, 'GET', `/api/prayers?list=${list}`);
const list = async (as, name) => (await get(as, name)).body.items;
const pray = (as, id, prayed = true) =>
  request(as, 'PUT', `${at(id)}/prayed`, { prayed });
const news = (as, id, piece = unique()) =>
  request(as, 'POST', `${at(id)}/news`, { id: piece, text: 'She is home' });
const change = (as, id, fields) => request(as, 'PATCH', at(id), fields);
const report = (as, target) =>
  request(as, 'POST', '/api/reports', { kind: 'prayer', target });
const intentions = (as) => request(as, 'GET', '/api/prayers/intentions');
const visit = (fields) =>
  request(undefined, 'POST', '/api/ask-for-prayer', {
    text: 'For peace',
    ...fields,
  });
const titles = async (as) =>
  (await noticesOf(as))
    .filter(({ kind }) => kind.startsWith('pray'))
    .map(({ title }) => title);
const download = async (as) =>
  Buffer.from(
    unzipSync((await request(as, 'GET', '/api/account')).body)['data.json'],
  ).toString();

test('a request for the clergy is read by clergy in good standing, and by nobody else', async () => {
  const id = await ask({ standIn: true });
  expect(await list(priest, 'clergy')).toMatchObject([
    { id, name: asker.name, own: null },
  ]);
  expect(await titles(priest)).toEqual([
    `${asker.name} asks the clergy for prayers`,
  ]);

  await register(reader);
  await register(priest, 'suspended');
  for (const as of [admin, priest]) {
    expect(await get(as, 'clergy')).toMatchObject(refusal(403));
    expect(await intentions(as)).toMatchObject(refusal(403));
    expect(await list(as, 'members')).toEqual([]);
    expect(await titles(as)).toEqual([]);
    expect(await pray(as, id)).toMatchObject(refusal(404));
    expect(await report(as, id)).toMatchObject(refusal(404));
  }
  await request(admin, 'DELETE', `/api/admin/prayers/${id}`);
  expect(await list(reader, 'clergy')).toHaveLength(1);
  await clergy.delete(reader.uid);
});

test('only its asker can change a request', async () => {
  const id = await ask({ to: 'members' });
  const before = await storedDocument(`prayers/${id}`);
  for (const as of [reader, priest, admin]) {
    expect(await send(id, {}, as)).toMatchObject(refusal(404));
    expect(await change(as, id, { closed: true })).toMatchObject(refusal(404));
    expect(await news(as, id)).toMatchObject(refusal(404));
    expect(await request(as, 'DELETE', at(id))).toMatchObject(refusal(403));
  }
  expect(
    await request(reader, 'DELETE', `/api/admin/prayers/${id}`),
  ).toMatchObject(refusal(403));
  expect(await get(undefined, 'members')).toMatchObject(refusal(401));
  expect(await storedDocument(`prayers/${id}`)).toEqual(before);

  await node(`members/${asker.uid}/status`).set('suspended');
  expect(await get(asker, 'members')).toMatchObject(refusal(403));
  expect(await list(reader, 'members')).toEqual([]);
});

test('with no clergy, administrators read only what was sent in that knowledge', async () => {
  const earlier = await ask();
  await register(priest, 'retired');
  expect(await send(unique())).toMatchObject(
    refusal(409, 'the administrators would read it'),
  );
  const id = await ask({ standIn: true });
  expect(await list(admin, 'clergy')).toMatchObject([{ id }]);
  expect(await titles(admin)).toHaveLength(1);
  expect(await pray(admin, earlier)).toMatchObject(refusal(404));
  expect(await get(reader, 'clergy')).toMatchObject(refusal(403));
  expect((await list(asker, 'own')).map(({ own }) => own.readers)).toEqual([
    'administrators',
    'nobody',
  ]);

  await register(priest);
  expect(await get(admin, 'clergy')).toMatchObject(refusal(403));
  expect(await list(priest, 'clergy')).toHaveLength(2);
});

test('each member prays once and can undo it, and the asker learns how many but not who', async () => {
  const id = await ask({ to: 'members' });
  await Promise.all([reader, reader, priest, admin].map((as) => pray(as, id)));
  await Promise.all([pray(admin, id, false), pray(admin, id, false)]);
  expect(await pray(asker, id)).toMatchObject(refusal(409));
  expect(await list(reader, 'members')).toMatchObject([
    { youPrayed: true, own: null },
  ]);
  expect(await list(admin, 'members')).toMatchObject([{ youPrayed: false }]);
  expect(await list(asker, 'own')).toMatchObject([{ own: { prayed: 2 } }]);
  expect(await titles(asker)).toEqual(['2 people have prayed for you']);
  expect(
    tracesOf(reader, [
      await download(asker),
      JSON.stringify(await list(asker, 'own')),
    ]),
  ).toEqual([]);

  await news(asker, id, 'once');
  await news(asker, id, 'once');
  expect((await list(reader, 'members'))[0].news).toHaveLength(1);
  expect(await titles(reader)).toContain(
    `${asker.name} has added news to a prayer request`,
  );
  expect(await titles(admin)).toEqual([`${asker.name} asks for your prayers`]);

  await request(asker, 'DELETE', at(id));
  expect(
    (await document('prayedMarks/any').parent.where('prayer', '==', id).get())
      .size,
  ).toBe(0);
  expect(await titles(reader)).toEqual([]);
});

test('a nameless request gives its author away nowhere, is in her download, and goes with her account', async () => {
  const mailbox = await openMailbox();
  const word = unique();
  await choose(reader, { channels: { 'prayer-members': 'email' } });
  const nameless = { text: word, named: false, aloud: true };
  const [id, second] = [
    await ask({ ...nameless, to: 'members' }),
    await ask({ ...nameless, to: 'members' }),
  ];
  await ask(nameless);
  await pray(reader, id);
  await news(asker, id);
  await report(reader, id);
  await report(reader, second);
  await sendWaiting();
  await mailbox.close();
  await request(admin, 'DELETE', `/api/admin/prayers/${second}`);
  expect(await logLines(admin)).toContain(
    `${admin.name} removed a prayer request.`,
  );
  expect(await download(asker)).toContain(word);
  expect(JSON.stringify(await search(word, []))).not.toContain(word);
  expect(await readSitemap()).not.toContain('/prayer');

  // Were it to vanish now, an administrator would know whose it is.
  await node(`members/${asker.uid}/status`).set('suspended');
  const answers = [
    await get(reader, 'members'),
    await get(priest, 'clergy'),
    await intentions(priest),
    await request(admin, 'GET', '/api/admin/reports'),
  ].map(({ body }) => JSON.stringify(body));
  for (const answer of answers) expect(answer).toContain(word);
  const emails = [priest, reader].map(({ email }) => mailbox.to(email));
  expect(emails.map(({ length }) => length)).toEqual([1, 1]);
  expect(JSON.stringify(emails)).not.toContain(word);
  const told = [
    emails,
    await logLines(admin),
    ...(await Promise.all(
      [admin, priest, reader].flatMap((as) => [noticesOf(as), download(as)]),
    )),
  ].map((each) => JSON.stringify(each));
  expect(tracesOf(asker, [...answers, ...told])).toEqual([]);

  await node(`members/${asker.uid}/status`).set('active');
  while (!(await request(asker, 'DELETE', '/api/account')).body.done);
  expect(tracesOf({ ...asker, word }, await everythingStored())).toEqual([]);
});

test('a name that is taken off a request leaves its report too', async () => {
  const id = await ask({ to: 'members' });
  await report(reader, id);
  const reported = async () =>
    JSON.stringify(
      (await request(admin, 'GET', '/api/admin/reports')).body.items.filter(
        ({ target }) => target === id,
      ),
    );
  expect(await reported()).toContain(asker.name);
  await change(asker, id, { named: false });
  expect(tracesOf(asker, [await reported()])).toEqual([]);
});

test('a request can be closed and opened, and lapses unless it has news', async () => {
  await emptyQueues();
  const [id, renewed] = [
    await ask({ to: 'members' }),
    await ask({ to: 'members' }),
  ];
  await visit({});
  await change(asker, id, { closed: true });
  expect(await list(reader, 'members')).toMatchObject([{ id: renewed }]);
  expect(await pray(reader, id)).toMatchObject(refusal(404));
  expect(await news(asker, id)).toMatchObject(refusal(409, 'not open'));
  await change(asker, id, { closed: false });
  expect(await list(reader, 'members')).toHaveLength(2);

  await atTime(Date.now() + DAY_MS, () => news(asker, renewed));
  await atTime(
    Date.now() + PRAYER_LIMITS.openDays * DAY_MS + 1000,
    async () => {
      expect(await list(reader, 'members')).toMatchObject([{ id: renewed }]);
      await sweep();
      expect(await titles(asker)).toEqual([
        expect.stringContaining('has lapsed'),
      ]);
      expect((await document('prayers/any').parent.get()).size).toBe(2);
      await change(asker, id, { closed: false });
      expect(await list(reader, 'members')).toHaveLength(2);
    },
  );
});

test('the list for the service names only those who allow it', async () => {
  await ask({ text: 'a', aloud: true });
  await ask({ text: 'b', aloud: false });
  await ask({ text: 'c', aloud: true, named: false });
  await visit({ text: 'd', name: 'Sample Visitor', aloud: true });
  await visit({ text: 'e', name: 'Sample Visitor' });
  await change(asker, await ask({ text: 'f' }), { closed: true });
  const { items } = (await intentions(priest)).body;
  expect(
    items.map(({ text, aloud, name }) => [text, aloud, name]).sort(),
  ).toEqual([
    ['a', true, asker.name],
    ['b', false, null],
    ['c', true, null],
    ['d', true, 'Sample Visitor'],
    ['e', false, null],
  ]);
});

test('a visitor’s request arrives once, is guarded, and can be deleted by the clergy alone', async () => {
  await Promise.all([visit({}), visit({})]);
  const [{ id }, ...doubles] = await list(priest, 'clergy');
  expect(doubles).toEqual([]);
  expect(await titles(priest)).toEqual([
    'A visitor asks the clergy for prayers',
  ]);
  expect(await visit({ trap: 'x' })).toMatchObject(refusal(400, 'hidden'));
  expect(await visit({ text: ' ' })).toMatchObject(refusal(400, 'required'));
  expect(
    await visit({ text: 'a'.repeat(PRAYER_LIMITS.text + 1) }),
  ).toMatchObject(refusal(400, '1,000'));
  for (const as of [reader, admin])
    expect(await request(as, 'DELETE', at(id))).toMatchObject(refusal(403));
  await request(priest, 'DELETE', at(id));
  expect(await list(priest, 'clergy')).toEqual([]);

  const headers = new Headers({ 'x-forwarded-for': '192.0.2.1' });
  await node('rateLimits/visitorPrayers').remove();
  for (let count = 0; count < PRAYER_LIMITS.requestsPerHour; count++)
    await receiveRequest({ text: unique() }, headers);
  await expect(receiveRequest({ text: unique() }, headers)).rejects.toThrow(
    '5 times an hour',
  );
});

test('a retry makes no double, and requests and news have limits', async () => {
  const id = await ask();
  await send(id, { named: false });
  expect(await list(priest, 'clergy')).toMatchObject([{ name: null }]);
  for (let count = 1; count < PRAYER_LIMITS.requestsPerHour; count++)
    await ask();
  expect(await send(unique())).toMatchObject(refusal(429));
  await prayers.merge(id, {
    news: Array.from({ length: PRAYER_LIMITS.news }, () => ({
      id: unique(),
      text: 'a',
      at: 1,
    })),
  });
  expect(await news(asker, id)).toMatchObject(refusal(409, 'at most 10'));
});

test('a long list is read a page at a time', async () => {
  const ids = Array.from({ length: 30 }, unique);
  await Promise.all(
    ids.map((id) =>
      prayers.create(id, {
        ...newRequest(id),
        uid: asker.uid,
        to: 'members',
        text: id,
      }),
    ),
  );
  const { items, next } = (await get(reader, 'members')).body;
  const rest = (await get(reader, `members&after=${next}`)).body;
  expect([items.length, rest.next]).toEqual([25, null]);
  expect([...items, ...rest.items].map(({ id }) => id).sort()).toEqual(
    ids.sort(),
  );
});
