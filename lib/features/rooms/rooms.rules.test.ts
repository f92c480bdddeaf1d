import {
  equalTo,
  limitToFirst,
  limitToLast,
  orderByChild,
  startAt,
} from 'firebase/database';
import { accessOf } from '@/lib/features/chat/server';
import { readMember } from '@/lib/platform/identity/server';
import { NOW, sending, storedMessage } from '@/testing/chat';
import { newMember, unique } from '@/testing/people';
import { liking, sendingTo, storedIn, storedRoom } from '@/testing/rooms';
import { node, storedValue } from '@/testing/stored';
import { browserOf, expectDenied } from '@/testing/web-database';

const STANDINGS = {
  seated: {},
  member: {},
  editor: { role: 'editor' },
  faculty: { role: 'faculty' },
  admin: { role: 'admin' },
  suspended: { status: 'suspended' },
};
const people = {};
let seated, room;

beforeAll(async () => {
  for (const [who, standing] of Object.entries(STANDINGS)) {
    const person = await newMember(standing);
    people[who] = { ...person, ...browserOf(person) };
  }
  ({ seated } = people);
  room = await storedRoom('chosen', [seated]);
});

/** Clears the pace first, so that a refusal is never for being too soon. */
async function write(person, changes) {
  await node(`chatState/${person.uid}`).remove();
  return person.write(changes);
}
const allowed = (attempt) =>
  attempt.then(
    () => true,
    (error) => {
      if (!/permission.denied/i.test(error.message)) throw error;
      return false;
    },
  );

test.each([
  ['member', {}, 'seated member editor faculty admin'],
  ['faculty', {}, 'faculty admin'],
  ['admin', {}, 'admin'],
  ['chosen', {}, 'seated'],
  ['direct', {}, 'seated'],
  ['chosen', { archived: true }, 'seated'],
])(
  'a room for %s %j is read by %s alone, and the server agrees',
  async (audience, more, readers) => {
    const seats = /chosen|direct/.test(audience)
      ? [seated, people.suspended]
      : [];
    const id = await storedRoom(audience, seats, more);
    const message = await storedIn(id, seated);
    const path = `roomMessages/${id}`;
    await expectDenied(browserOf().read(`${path}/${message}`));
    for (const [who, person] of Object.entries(people)) {
      const reads = readers.split(' ').includes(who);
      const writes = reads && !more.archived;
      expect({
        who,
        reads: await Promise.all(
          [
            person.read(`rooms/${id}`),
            person.read(`${path}/${message}`),
            person.read(path, orderByChild('timestamp'), limitToLast(50)),
          ].map(allowed),
        ),
        sends: await allowed(write(person, sendingTo(id, person, unique()))),
        likes: await allowed(write(person, liking(id, person, message))),
        server: await accessOf(await readMember(person.uid), id),
      }).toEqual({
        who,
        reads: [reads, reads, reads],
        sends: writes,
        likes: writes,
        server: (writes && 'write') || (reads && 'read') || 'none',
      });
    }
    await node(path).remove();
  },
);

test('a seat that is only for reading, or is taken away, bites at once', async () => {
  const id = await storedRoom('direct', [seated]);
  const path = `roomMessages/${id}/${await storedIn(id, seated)}`;
  const edit = (text) => ({
    [`${path}/text`]: text,
    [`${path}/editedAt`]: NOW,
    [`chatState/${seated.uid}/lastTouched`]: {
      id: path.split('/')[2],
      room: id,
      at: NOW,
    },
  });
  await write(seated, edit('Mended'));
  await node(`${path}/editedAt`).remove();
  const seat = node(`roomMembers/${id}/${seated.uid}`);
  await seat.set('read');
  expect(await seated.read(`${path}/text`)).toBe('Mended');
  for (const changes of [
    edit('Again'),
    { [path]: null },
    sendingTo(id, seated, unique()),
  ])
    await expectDenied(write(seated, changes));
  await seat.remove();
  await expectDenied(seated.read(path));
});

test('rooms are listed only by a role that one holds, and seats only to their holder', async () => {
  const { member, faculty, admin } = people;
  const list = (person, audience) =>
    person.read(
      'rooms',
      orderByChild('audience'),
      equalTo(audience),
      limitToFirst(200),
    );
  const id = await storedRoom('faculty');
  expect(await list(faculty, 'faculty')).toHaveProperty(id);
  await expectDenied(list(member, 'faculty'));
  await expectDenied(list(admin, 'chosen'));
  await expectDenied(list(admin, 'direct'));
  await expectDenied(
    admin.read('rooms', orderByChild('audience'), limitToFirst(1)),
  );

  const seatsOf = (reader) =>
    reader.read(
      `memberRooms/${seated.uid}`,
      orderByChild('joinedAt'),
      startAt(0),
      limitToLast(200),
    );
  expect(await seatsOf(seated)).toHaveProperty(room);
  await expectDenied(seatsOf(admin));
  await expectDenied(admin.read(`roomMembers/${room}/${seated.uid}`));
  await expectDenied(seated.read(`roomMessages/${room}`));
  for (const changes of [
    { [`roomMembers/${room}/${admin.uid}`]: 'write' },
    { [`rooms/${room}/audience`]: 'member' },
    { [`roomState/${admin.uid}/${room}/readUpTo`]: 1 },
    { [`roomState/${seated.uid}/${room}/muted`]: true },
  ])
    await expectDenied(admin.write(changes));
});

test('one mark paces one message, in one room', async () => {
  const [id, other] = [unique(), await storedRoom('member')];
  for (const first of [sending(seated, id), sendingTo(other, seated, id)])
    await expectDenied(
      write(seated, { ...first, ...sendingTo(room, seated, id) }),
    );
});

test('a message carries no pin, and only a picture that is guarded', async () => {
  const send = (fields) =>
    write(seated, sendingTo(room, seated, unique(), fields));
  const picture = (folder) => `/media/${folder}/${seated.uid}/a/b.jpg`;
  await send({ imageUrl: picture('roomImages') });
  await expectDenied(send({ imageUrl: picture('messageImages') }));
  await expectDenied(send({ pinnedAt: 1 }));
  const path = await storedMessage(seated);
  await expectDenied(write(seated, { [`${path}/pinnedAt`]: 1 }));
});

test('nothing is written without its entry in the index, and no entry without it', async () => {
  const { uid } = seated;
  const without = (changes, start) =>
    Object.fromEntries(
      Object.entries(changes).filter(([path]) => !path.startsWith(start)),
    );
  const fresh = await storedRoom('member');
  await expectDenied(
    write(seated, without(sendingTo(fresh, seated, unique()), 'roomState')),
  );
  const inRoom = await storedIn(room, seated);
  await expectDenied(
    seated.write({ [`roomState/${uid}/${room}/wrote`]: null }),
  );

  const inMain = (await storedMessage(seated)).split('/')[1];
  for (const [where, id, messages] of [
    [room, inRoom, 'roomMessages'],
    ['', inMain, 'messages'],
  ]) {
    const [like, entry] = [
      liking(where, seated, id),
      `memberLikes/${uid}/${where}_${id}`,
    ];
    await expectDenied(write(seated, without(like, 'memberLikes')));
    await expectDenied(write(seated, without(like, messages)));
    await write(seated, like);
    await expectDenied(seated.write({ [entry]: null }));
    await write(seated, liking(where, seated, id, null));
    expect(await storedValue(entry)).toBeNull();
  }
});
