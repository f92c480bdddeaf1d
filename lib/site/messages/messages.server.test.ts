import { unzipSync } from 'fflate';
import { getAuth } from 'firebase-admin/auth';
import { limitToLast, orderByChild } from 'firebase/database';
import { CONVERSATION_LIMITS } from '@/lib/features/conversations/schema';
import { adminApp } from '@/lib/firebase/admin';
import { LIMITS } from '@/lib/shared/limits';
import { DAY_MS } from '@/lib/shared/time/lengths';
import { newAdmin } from '@/testing/administration';
import { NOW, sending } from '@/testing/chat';
import { request } from '@/testing/every-route';
import { everythingStored } from '@/testing/holdings';
import { emptyQueues, setClockAhead, sweep } from '@/testing/jobs';
import { openMailbox } from '@/testing/mailbox';
import { noticesOf, sendWaiting, unreadCount } from '@/testing/notices';
import { newMember, unique } from '@/testing/people';
import { changeProfile } from '@/testing/profiles';
import { refusal } from '@/testing/requests';
import { sendingTo, storedRoom } from '@/testing/rooms';
import { node, storedValue } from '@/testing/stored';
import { browserOf, expectDenied } from '@/testing/web-database';

let admin, ann, ben;
beforeAll(async () => {
  admin = await newAdmin();
  await emptyQueues();
});
beforeEach(async () => {
  [ann, ben] = await Promise.all([newMember(), newMember()]);
});
afterEach(() => jest.restoreAllMocks());

const get = async (as, address) => (await request(as, 'GET', address)).body;
const open = (as, { uid }) =>
  request(as, 'POST', '/api/conversations', { with: uid });
const opened = async (as, other) => (await open(as, other)).body.id;
const block = (as, { uid }, method = 'PUT') =>
  request(as, method, `/api/blocks/${uid}`);
const listOf = async (as) =>
  (await get(as, '/api/conversations')).items.map(({ id }) => id);
const titles = async (as) => (await noticesOf(as)).map(({ title }) => title);

const pathOf = (room, id) =>
  `${room ? `roomMessages/${room}` : 'messages'}/${id}`;
const marker = (room, id) => ({
  [`messageMarkers/${room}_${id}`]: { id, room: room || null, at: NOW },
});
/** Clears the pace first, so that a refusal is never for being too soon. */
async function write(person, changes) {
  await node(`chatState/${person.uid}`).update({
    lastSent: null,
    lastTouched: null,
  });
  return (person.browser ??= browserOf(person)).write(changes);
}
const tell = (as, room, id) =>
  request(as, 'POST', `/api/messages/${id}${room && `?room=${room}`}`);

/** As a browser that then closes. */
async function leave(as, room, fields = {}, id = unique()) {
  await write(as, {
    ...(room ? sendingTo(room, as, id, fields) : sending(as, id, fields)),
    ...marker(room, id),
  });
  return id;
}
async function say(as, room, fields = {}) {
  const id = await leave(as, room, fields);
  expect((await tell(as, room, id)).status).toBe(200);
  return id;
}
async function edit(as, room, id, fields) {
  await node(`${pathOf(room, id)}/editedAt`).remove();
  await write(as, {
    ...Object.fromEntries(
      Object.entries({ ...fields, editedAt: NOW }).map(([field, value]) => [
        `${pathOf(room, id)}/${field}`,
        value,
      ]),
    ),
    [`chatState/${as.uid}/lastTouched`]: { id, room: room || null, at: NOW },
    ...marker(room, id),
  });
  await tell(as, room, id);
}
const naming = (...people) => ({
  text: people.map(({ name }) => `@${name}`).join(' '),
  mentions: Object.fromEntries(
    people.map(({ uid, name }, slot) => [`m${slot}`, `${uid} ${name}`]),
  ),
});

async function ordain({ email }, more = {}) {
  const answer = await request(admin, 'PUT', `/api/admin/clergy/${unique()}`, {
    name: `Sample ${unique()}`,
    order: 'Priest',
    received: 'Ordained',
    standing: 'good',
    consent: true,
    email,
    ...more,
  });
  expect(answer.status).toBe(200);
}

describe('a conversation', () => {
  test('is one for the two, even opened from both sides at once, and shut to everyone else', async () => {
    const [id, same] = await Promise.all([opened(ann, ben), opened(ben, ann)]);
    expect(id).toBe(same);
    expect(await listOf(ben)).toEqual([]);
    const message = await say(ann, id);
    expect([await listOf(ann), await listOf(ben)]).toEqual([[id], [id]]);
    const read = (as) =>
      browserOf(as).read(
        `roomMessages/${id}`,
        orderByChild('timestamp'),
        limitToLast(1),
      );
    expect(await read(ben)).toMatchObject({ [message]: { text: 'Peace' } });

    for (const other of [admin, await newMember()]) {
      await expectDenied(read(other));
      await expectDenied(leave(other, id));
      for (const address of [`conversations/${id}`, `mentions?room=${id}`])
        expect(await request(other, 'GET', `/api/${address}`)).toMatchObject(
          refusal(404),
        );
    }
    for (const name of ['conversations', 'blocks', 'mentioned'])
      await expectDenied(browserOf(admin).read(name));
  });

  test('cannot be opened with oneself, with someone absent, by someone suspended, or too often', async () => {
    const away = await newMember({ status: 'suspended' });
    expect(await open(ann, ann)).toMatchObject(refusal(400, 'yourself'));
    expect(await open(ann, away)).toMatchObject(refusal(404));
    expect(await open(ann, { uid: 'nobody' })).toMatchObject(refusal(404));
    expect(await open(away, ann)).toMatchObject(refusal(403));

    const others = await Promise.all(
      Array.from({ length: CONVERSATION_LIMITS.openedPerHour }, () =>
        newMember(),
      ),
    );
    for (const other of others)
      expect((await open(ann, other)).status).toBe(200);
    expect(await open(ann, ben)).toMatchObject(refusal(429, 'an hour'));
    expect((await open(ann, others[0])).status).toBe(200);
  });

  test('are listed a page at a time, the latest first', async () => {
    const ids = Array.from(
      { length: LIMITS.listPage + 2 },
      (_, n) => `c${n + 10}`,
    );
    await node(`memberRooms/${ann.uid}`).set({
      room: { joinedAt: 5 },
      ...Object.fromEntries(ids.map((id) => [id, { activeAt: 5 }])),
    });
    const first = await get(ann, '/api/conversations');
    const rest = await get(ann, `/api/conversations?after=${first.next}`);
    expect([...first.items, ...rest.items].map(({ id }) => id)).toEqual(
      ids.toReversed(),
    );
    expect(rest.next).toBeNull();
  });

  test('is closed by a block until both sides have lifted theirs, and can still be reported', async () => {
    const room = await opened(ann, ben);
    const target = await say(ann, room);
    await block(ben, ann);
    for (const person of [ann, ben]) await expectDenied(leave(person, room));
    expect(await open(ann, ben)).toMatchObject(refusal(403, 'not accepting'));
    expect(await opened(ben, ann)).toBe(room);
    expect(await noticesOf(ben)).toEqual([]);
    expect(await get(ann, `/api/conversations/${room}`)).toMatchObject({
      blocking: false,
    });
    const report = { kind: 'message', room, target, reason: 'Money' };
    expect((await request(ben, 'POST', '/api/reports', report)).status).toBe(
      200,
    );

    await block(ann, ben, 'DELETE');
    await expectDenied(leave(ann, room));
    await block(ann, ben);
    await block(ben, ann, 'DELETE');
    await expectDenied(leave(ben, room));
    await block(ann, ben, 'DELETE');
    await say(ben, room);
    expect(await listOf(ann)).toEqual([room]);
  });

  test('is refused in the same words by a block as by a choice of clergy and staff', async () => {
    const [priest, former, friend] = await Promise.all(
      [1, 2, 3].map(() => newMember()),
    );
    await ordain(priest);
    await ordain(former, { standing: 'suspended' });
    const earlier = await opened(friend, ben);
    await say(friend, earlier);
    await block(ben, ann);
    const blocked = await open(ann, ben);
    expect(await open(ben, ann)).toMatchObject(refusal(403, 'unblock'));
    await request(ben, 'PUT', '/api/account/conversations', {
      onlyClergy: true,
    });
    expect(await get(ben, '/api/account/conversations')).toEqual({
      onlyClergy: true,
      blocked: [{ uid: ann.uid, displayName: ann.name }],
    });
    expect(blocked.status).toBe(403);
    expect((await open(former, ben)).body).toEqual(blocked.body);
    for (const person of [priest, admin])
      expect((await open(person, ben)).status).toBe(200);
    expect(await opened(friend, ben)).toBe(earlier);
  });

  test('that is still empty is no way round that choice, whoever opened it', async () => {
    const choose = (onlyClergy) =>
      request(ben, 'PUT', '/api/account/conversations', { onlyClergy });
    const [lurer, late] = await Promise.all([newMember(), newMember()]);
    const [early, spared] = [await opened(ann, ben), await opened(late, ben)];
    await choose(true);
    const lured = await opened(ben, lurer);
    await block(ann, ben);
    await block(ann, ben, 'DELETE');
    for (const [person, room] of [
      [ann, early],
      [lurer, lured],
    ]) {
      await expectDenied(leave(person, room));
      expect(await open(person, ben)).toMatchObject(
        refusal(403, 'not accepting'),
      );
    }

    // Once he writes he can be answered, even before the server has heard of it.
    await say(ben, lured);
    await say(lurer, lured);
    await leave(ben, early);
    expect(await opened(ann, ben)).toBe(early);
    await say(ann, early);
    await choose(false);
    await say(late, spared);
  });

  test('makes one notice, by email if it stays unread, though the sender’s browser closed', async () => {
    const mailbox = await openMailbox();
    try {
      const room = await opened(ann, ben);
      // The second was queued earlier, on another device.
      await leave(ann, room, { text: 'First' }, 'z');
      const id = await leave(ann, room, { text: 'Second' }, 'a');
      expect(await noticesOf(ben)).toEqual([]);
      await sweep();
      expect(await storedValue('messageMarkers')).toBeNull();
      expect(await noticesOf(ben)).toMatchObject([
        {
          href: `/meta/${room}`,
          detail: expect.stringMatching(/new member.*Second/),
          unread: true,
        },
      ]);
      await sendWaiting();
      expect(mailbox.to(ben.email)).toMatchObject([
        { subject: `${ann.name} sent you a private message` },
      ]);

      await request(ben, 'POST', '/api/notices/read', { kind: 'direct' });
      await edit(ann, room, id, { text: 'Mended' });
      expect(await unreadCount(ben)).toBe(0);

      await say(ben, room);
      await node(`roomState/${ann.uid}/${room}/readUpTo`).set(Date.now());
      await sendWaiting();
      expect(mailbox.to(ann.email)).toEqual([]);
    } finally {
      await mailbox.close();
    }
  });

  test('that is muted moves up the list without a notice', async () => {
    const room = await opened(ann, ben);
    await node(`roomState/${ben.uid}/${room}/muted`).set(true);
    await say(ann, room);
    expect([await listOf(ben), await noticesOf(ben)]).toEqual([[room], []]);
  });
});

test('only clergy in good standing who consent are marked, and any other newcomer brings a caution', async () => {
  const [priest, unlisted, former] = await Promise.all(
    [1, 2, 3].map(() => newMember()),
  );
  await ordain(priest);
  await ordain(unlisted, { consent: false });
  await ordain(former, { standing: 'suspended' });
  await changeProfile(ann, { displayName: priest.name });
  const people = [priest, unlisted, former, ann, admin];
  async function marked() {
    const marks = await get(ben, '/api/clergy-marks');
    return people.map(({ uid }) => marks.includes(uid));
  }
  const caution = async (as, room) =>
    (await get(as, `/api/conversations/${room}`)).caution;
  const rooms = await Promise.all(people.map((each) => opened(each, ben)));
  const cautions = () => Promise.all(rooms.map((room) => caution(ben, room)));
  expect(await marked()).toEqual([true, false, false, false, false]);
  expect(await cautions()).toEqual([false, true, true, true, false]);
  expect(await caution(former, rooms[2])).toBe(false);
  await request(priest, 'PUT', '/api/account/clergy', { consent: false });
  expect(await marked()).not.toContain(true);

  const unanswered = await say(unlisted, rooms[1]);
  const first = await say(former, rooms[2]);
  await say(ben, rooms[2]);
  await node(pathOf(rooms[2], first)).remove();
  expect(await caution(ben, rooms[2])).toBe(true);
  // A month on, it stays only on a first message that was never answered.
  const joined = Date.now() - (CONVERSATION_LIMITS.newForDays + 1) * DAY_MS;
  jest
    .spyOn(getAuth(adminApp()), 'getUsers')
    .mockImplementation(async (asked) => ({
      users: asked.map(({ uid }) => ({
        uid,
        metadata: { creationTime: joined },
      })),
    }));
  await node(`${pathOf(rooms[1], unanswered)}/timestamp`).set(joined + DAY_MS);
  expect(await cautions()).toEqual([false, true, false, false, false]);
});

describe('a mention or a reply', () => {
  test('is told once, in present names, and goes with its words', async () => {
    const question = await say(ben, '');
    const id = await say(ann, '', { ...naming(ben, ann), replyTo: question });
    await changeProfile(ben, { displayName: 'Sample Σοφία' });
    expect(await noticesOf(ann)).toEqual([]);
    expect(await noticesOf(ben)).toMatchObject([
      {
        kind: 'mention',
        href: `/meta?message=${id}`,
        detail: `@Sample Σοφία @${ann.name}`,
      },
    ]);
    await request(ben, 'POST', '/api/notices/read', { kind: 'mention' });
    const late = await newMember();
    await edit(ann, '', id, naming(ben, late));
    expect([await unreadCount(ben), await unreadCount(late)]).toEqual([0, 1]);

    await edit(ann, '', id, { text: 'Nobody' });
    expect(await noticesOf(late)).toEqual([]);
    expect(await titles(ben)).toEqual([expect.stringContaining('replied')]);
    await write(ann, { [pathOf('', id)]: null, ...marker('', id) });
    await tell(ann, '', id);
    expect(await noticesOf(ben)).toEqual([]);
    expect(await storedValue(`mentioned/_${id}:m0`)).toBeNull();
  });

  test('does not quote another writer who takes the id of a deleted message', async () => {
    const id = await say(admin, '', naming(ben));
    await write(admin, { [pathOf('', id)]: null });
    await write(ann, sending(ann, id, naming(ben)));
    expect(await titles(ben)).toEqual([]);
  });

  test('never tells of a room that one cannot read, nor comes from someone blocked', async () => {
    const [outsider, blocker] = await Promise.all([newMember(), newMember()]);
    const room = await storedRoom('chosen', [ann, ben, blocker]);
    await block(blocker, ann);
    await say(ann, room, naming(ben, outsider, blocker, admin));
    expect(await titles(ben)).toEqual([
      `${ann.name} mentioned you in Sample ${room}`,
    ]);
    const stored = (await everythingStored()).filter((line) =>
      line.startsWith('notices/'),
    );
    for (const { uid } of [outsider, blocker])
      expect(stored.join()).not.toContain(uid);
    await node(`roomMembers/${room}/${ben.uid}`).remove();
    expect(await noticesOf(ben)).toEqual([]);
  });

  test('is offered in any script, of those who can read the room', async () => {
    const word = unique();
    const sophia = await newMember({ name: `Σοφία ${word}` });
    await newMember({ name: `Σοφία ${word}`, status: 'suspended' });
    const offered = async (room, q) =>
      (await get(ann, `/api/mentions?${new URLSearchParams({ room, q })}`)).map(
        ({ uid }) => uid,
      );
    expect(await offered('', `σοφι ${word}`)).toEqual([sophia.uid]);
    const room = await storedRoom('chosen', [ann, ben]);
    expect(await offered(room, '')).toEqual([ben.uid]);
    expect(await offered(room, 'σοφ')).toEqual([]);
  });

  test('is bounded by the rules, and a marker goes only with a change to one’s own message', async () => {
    for (const mentions of [
      'text',
      { m10: 'a b' },
      { m0: 'a'.repeat(300) },
      { m0: { a: 'b' } },
    ])
      await expectDenied(leave(ann, '', { mentions }));
    const id = await say(ann, '');
    await expectDenied(write(ann, marker('', id)));
    await expectDenied(write(ann, marker('', 'absent')));
    await expectDenied(write(ann, { [`messages/${id}/mentions/m0`]: 'a b' }));
    await expectDenied(edit(ben, '', id, { mentions: { m0: 'a b' } }));
    await expectDenied(write(ben, marker('', id)));
    const waiting = await leave(ann, '');
    await expectDenied(write(ben, { [`messageMarkers/_${waiting}`]: null }));
    await expectDenied(browserOf(admin).read('messageMarkers'));

    // With no scheduler, the next message's request takes it.
    setClockAhead(60_000);
    await tell(ben, '', 'another');
    expect(await storedValue(`messageMarkers/_${waiting}`)).toBeNull();
  });
});

test('all of it is in the download, and leaves with the account, but for the other’s own words', async () => {
  const room = await opened(ann, ben);
  const id = await say(ann, room, { text: 'Mine' });
  const answer = await say(ben, room, { text: 'His' });
  const mention = await say(ben, '', naming(ann, admin));
  await Promise.all([block(ann, admin), block(ben, ann)]);
  await request(ann, 'PUT', '/api/account/conversations', { onlyClergy: true });

  const files = unzipSync(await get(ann, '/api/account'));
  const data = JSON.parse(Buffer.from(files['data.json']));
  expect(Object.keys(data.roomMessages)).toEqual([`${room}/${id}`]);
  expect(Object.values(data.blocked)).toEqual([
    { by: ann.uid, whom: admin.uid },
  ]);
  expect(Object.values(data.conversationsOpened)).toMatchObject([{ room }]);
  expect(data.conversationChoices).toEqual({ onlyClergy: true });

  expect((await request(ann, 'DELETE', '/api/account')).body.done).toBe(true);
  const left = await everythingStored();
  expect(left.filter((line) => line.includes(ann.uid))).toEqual([]);
  expect(
    Object.keys(await storedValue(`messages/${mention}/mentions`)),
  ).toEqual(['m1']);
  expect(await browserOf(ben).read(pathOf(room, answer))).toMatchObject({
    text: 'His',
  });
  expect(await get(ben, `/api/conversations/${room}`)).toMatchObject({
    with: null,
  });
  const stale = await say(ben, '', naming(ann));
  expect(await storedValue(`messages/${stale}/mentions`)).toBeNull();
});
