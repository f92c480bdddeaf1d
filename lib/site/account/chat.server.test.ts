import { unzipSync } from 'fflate';
import { DELETE, GET } from '@/app/api/account/route';
import { likeIndexing } from '@/lib/features/chat/jobs';
import { bytesRead } from '@/testing/bytes-read';
import { NOW, storedMessage } from '@/testing/chat';
import { everythingStored, tracesOf } from '@/testing/holdings';
import { emptyQueues, sweep } from '@/testing/jobs';
import { newMember, unique } from '@/testing/people';
import { upload } from '@/testing/pictures';
import { changeProfile } from '@/testing/profiles';
import { call } from '@/testing/requests';
import { liking, storedIn, storedRoom } from '@/testing/rooms';
import { node, storedValue } from '@/testing/stored';

const BULK_BYTES = 400_000;
const bulk = (path) =>
  Object.fromEntries(
    Array.from({ length: 100 }, (_, index) => [
      `${path}/bulk-${index}`,
      { text: 'a'.repeat(BULK_BYTES / 100), uid: 'another', timestamp: 1 },
    ]),
  );

async function download(as) {
  const files = unzipSync((await call(GET, { as })).body);
  return { files, data: JSON.parse(Buffer.from(files['data.json'])) };
}

async function indexLikes() {
  await emptyQueues(likeIndexing.name);
  while ((await sweep()).body.done > 0);
}

let other;
beforeAll(async () => {
  other = await newMember();
  await node('/').update({ ...bulk('messages'), chatState: null });
});

const likedByEarlierTab = async ({ uid }) =>
  (await storedMessage(other, { likes: { [uid]: true } })).split('/')[1];

test('what a member left in any room is renamed, downloaded and deleted, and the rest is not read', async () => {
  const as = await newMember();
  const word = unique();
  const room = await storedRoom('chosen', [as, other]);
  const { url } = (await upload(as, { kind: 'room' })).body;
  const hers = await storedIn(room, as, { text: word, imageUrl: url });
  const theirs = await storedIn(room, other);
  const inMain = await likedByEarlierTab(as);
  await node('/').update({
    ...bulk(`roomMessages/${room}`),
    ...liking(room, as, theirs),
    [`memberLikes/${as.uid}/${room}_since-deleted`]: true,
  });
  await indexLikes();
  await changeProfile(as, { displayName: `Sample ${word}` });

  const { result, bytes } = await bytesRead(() => download(as));
  expect(bytes).toBeLessThan(BULK_BYTES / 10);
  expect(result.data).toMatchObject({
    roomMessages: {
      [`${room}/${hers}`]: { text: word, sender: `Sample ${word}` },
    },
    likedMessages: [inMain],
    likedRoomMessages: [`${room}/${theirs}`],
    privateRooms: { [room]: {} },
  });
  expect(Object.keys(result.files).join()).toContain('roomImages/');

  const deletion = await bytesRead(() => call(DELETE, { as }));
  expect(deletion.result.body).toEqual({ done: true });
  expect(deletion.bytes).toBeLessThan(BULK_BYTES / 10);
  expect(tracesOf({ ...as, word }, await everythingStored())).toEqual([]);
  expect(await storedValue(`roomMessages/${room}/${theirs}/uid`)).toBe(
    other.uid,
  );
});

test('a like that an earlier tab gives after the indexing is found, and then indexed', async () => {
  const as = await newMember();
  await indexLikes();
  const id = await likedByEarlierTab(as);
  await node(`chatState/${as.uid}/lastChanged`).set({ id, at: NOW });
  expect((await download(as)).data.likedMessages).toEqual([id]);
  await indexLikes();
  expect(await storedValue(`memberLikes/${as.uid}`)).toEqual({
    [`_${id}`]: true,
  });
});
