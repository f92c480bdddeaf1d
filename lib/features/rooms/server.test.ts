import { DELETE as removeAny } from '@/app/api/admin/messages/[id]/route';
import { GET as reportedPicture } from '@/app/api/admin/reports/[id]/picture/route';
import { GET as people } from '@/app/api/admin/rooms/[id]/people/route';
import { PATCH, PUT } from '@/app/api/admin/rooms/[id]/route';
import { GET as list } from '@/app/api/admin/rooms/route';
import { DELETE, PATCH as pin } from '@/app/api/messages/[id]/route';
import { DELETE as discard } from '@/app/api/pictures/[kind]/[id]/route';
import { POST as report } from '@/app/api/reports/route';
import { GET as picture } from '@/app/api/room-picture/route';
import { ROOM_LIMITS } from '@/lib/features/chat/limits';
import { reports } from '@/lib/features/reports/records';
import { readMember } from '@/lib/platform/identity/server';
import { logLines, newAdmin } from '@/testing/administration';
import { newMember, unique } from '@/testing/people';
import { upload, view } from '@/testing/pictures';
import { call, refusal } from '@/testing/requests';
import { storedIn, storedRoom } from '@/testing/rooms';
import { node, storedFiles, storedValue } from '@/testing/stored';
import { roomsOf, unreadRooms } from './reading';
import { makeRoom, setPeople } from './server';

let admin, editor, ann, ben;
beforeAll(async () => {
  [admin, editor, ann, ben] = await Promise.all([
    newAdmin(),
    newMember({ role: 'editor' }),
    newMember(),
    newMember(),
  ]);
});

const save = (id, json, as = admin) => call(PUT, { as, params: { id }, json });
const archive = (id, archived, as = admin) =>
  call(PATCH, { as, params: { id }, json: { archived } });
const idsOf = async ({ uid }) =>
  (await roomsOf(await readMember(uid))).map(({ id }) => id);

test('an administrator makes, renames, reseats and archives a room, and each is logged once', async () => {
  const [id, name] = [unique(), unique()];
  const first = {
    name,
    about: '',
    audience: 'chosen',
    people: [ann.uid, 'gone'],
  };
  await save(id, first);
  const { body: made } = await save(id, { ...first, people: [ann.uid] });
  expect(made).toMatchObject({ name, people: [ann.uid], archived: false });
  expect(await idsOf(ann)).toContain(id);
  expect(await idsOf(admin)).not.toContain(id);

  const second = {
    ...first,
    name: `${name} II`,
    people: [ben.uid, admin.uid],
    basedOn: made.updatedAt,
  };
  expect((await save(id, second)).status).toBe(200);
  expect(await save(id, { ...second, name: 'Stale' })).toMatchObject(
    refusal(409, 'changed since'),
  );
  expect(await idsOf(ann)).not.toContain(id);
  expect((await call(people, { as: admin, params: { id } })).body).toEqual({
    [ben.uid]: ben.name,
    [admin.uid]: admin.name,
  });
  for (const archived of [true, true, false]) await archive(id, archived);

  const room = `the room ${name} II`;
  expect(
    (await logLines(admin)).filter((line) => line.includes(name)).sort(),
  ).toEqual(
    [
      `added ${ben.name} to ${room}`,
      `archived ${room}`,
      `brought back ${room}`,
      `joined ${room}`,
      `made the room ${name}, for chosen people`,
      `removed ${ann.name} from ${room}`,
      `renamed the room ${name} as ${name} II`,
    ].map((deed) => `${admin.name} ${deed}.`),
  );
  expect(await save(unique(), { ...first, name: `${name} ii` })).toMatchObject(
    refusal(400, 'Another room has that name'),
  );
});

test('nobody else manages rooms, and no administrator lists or joins a conversation', async () => {
  const open = await storedRoom('member');
  const fields = { name: unique(), audience: 'chosen', people: [admin.uid] };
  for (const as of [editor, ann])
    for (const answer of [
      await call(list, { as }),
      await call(people, { as, params: { id: open } }),
      await save(unique(), fields, as),
      await archive(open, true, as),
    ])
      expect(answer).toMatchObject(refusal(403));

  const id = await storedRoom('direct', [ann, ben]);
  expect(JSON.stringify(await call(list, { as: admin }))).not.toContain(id);
  for (const answer of [
    await save(id, { ...fields, basedOn: 0 }),
    await archive(id, true),
    await call(people, { as: admin, params: { id } }),
  ])
    expect(answer).toMatchObject(refusal(404));
  expect(await save(unique(), { ...fields, audience: 'direct' })).toMatchObject(
    refusal(400),
  );
  expect(await save('a_b', fields)).toMatchObject(refusal(400, 'hyphens'));
});

test('another feature keeps a room, whose unread messages are counted until it is muted', async () => {
  const id = unique();
  const fields = { name: id, about: '', audience: 'chosen', people: [] };
  await makeRoom(id, fields);
  await setPeople(id, [ann.uid, ben.uid]);
  await makeRoom(id, fields);
  for (const [person, timestamp] of [
    [ben, 1],
    [ben, 2],
    [ann, 3],
  ])
    await storedIn(id, person, { timestamp });
  const unread = async () =>
    (await unreadRooms(await readMember(ann.uid))).find(
      (room) => room.id === id,
    );
  const state = node(`roomState/${ann.uid}/${id}`);
  await state.update({ readUpTo: 1 });
  expect(await unread()).toEqual({ id, name: id, unread: 1, more: false });
  await state.update({ muted: true });
  expect(await unread()).toBeUndefined();
});

test('a private picture is seen by the room, and by an administrator only once it is reported', async () => {
  const room = await storedRoom('direct', [ann, ben]);
  const uploadId = unique();
  const { url } = (await upload(ann, { kind: 'room', id: uploadId })).body;
  const status = async (as, where = room) =>
    (await call(picture, { as, query: { room: where, url } })).status;
  expect([await status(ann), await status(ben)]).toEqual([200, 404]);

  const id = await storedIn(room, ann, { imageUrl: url });
  await call(discard, { as: ann, params: { kind: 'room', id: uploadId } });
  expect(await status(ben)).toBe(200);
  expect(await status()).toBe(401);
  expect(await status(admin)).toBe(404);
  expect(await status(admin, await storedRoom('member'))).toBe(404);
  expect((await view(url)).status).toBe(404);

  const [message, path] = [
    { params: { id }, query: { room } },
    `roomMessages/${room}/${id}`,
  ];
  const json = { kind: 'message', target: id, room };
  expect(await call(report, { as: admin, json })).toMatchObject(refusal(404));
  await call(removeAny, { as: admin, ...message });
  expect(await call(DELETE, { as: ben, ...message })).toMatchObject(
    refusal(403),
  );
  expect(await storedValue(path)).not.toBeNull();

  await call(report, { as: ben, json });
  const { items } = await reports.page('all', { limit: 1000 });
  const params = { id: items.find(({ target }) => target === id).id };
  expect(await call(reportedPicture, { as: admin, params })).toMatchObject({
    status: 200,
    headers: { 'cache-control': 'private, no-store' },
  });
  expect((await call(reportedPicture, { as: editor, params })).status).toBe(
    403,
  );
  await call(removeAny, { as: admin, ...message });
  expect(await storedValue(path)).toBeNull();
  expect(await storedFiles(`roomImages/${ann.uid}`)).toEqual([]);
});

test('the staff pin a limited number of messages, where they may write', async () => {
  const room = await storedRoom('chosen', [editor, ann]);
  const id = await storedIn(room, ann);
  const set = (as, pinned) =>
    call(pin, { as, params: { id }, query: { room }, json: { pinned } });
  const pinnedAt = () => storedValue(`roomMessages/${room}/${id}/pinnedAt`);
  expect(await set(ann, true)).toMatchObject(refusal(403, 'staff'));
  expect(await set(admin, true)).toMatchObject(refusal(404));
  await set(editor, true);
  expect(await pinnedAt()).toBeGreaterThan(0);

  for (let count = 0; count < ROOM_LIMITS.pins; count++)
    await storedIn(room, ann, { pinnedAt: 1 });
  await set(editor, false);
  expect(await pinnedAt()).toBeNull();
  expect(await set(editor, true)).toMatchObject(refusal(409, 'Unpin one'));

  await archive(room, true);
  expect(await set(editor, true)).toMatchObject(refusal(403, 'can be read'));
  expect(
    await call(DELETE, { as: ann, params: { id }, query: { room } }),
  ).toMatchObject(refusal(403, 'can be read'));
});
