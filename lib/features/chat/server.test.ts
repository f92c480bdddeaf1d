import { DELETE } from '@/app/api/messages/[id]/route';
import { storedMessage } from '@/testing/chat';
import { newMember } from '@/testing/people';
import { upload, view } from '@/testing/pictures';
import { call, refusal } from '@/testing/requests';
import { storedFiles, storedValue } from '@/testing/stored';

const remove = (as, path) =>
  call(DELETE, { as, params: { id: path.split('/')[1] } });
const uploaded = async (as, kind) => (await upload(as, { kind })).body.url;

test('the author deletes a message with its picture, and may ask twice', async () => {
  const author = await newMember();
  const imageUrl = await uploaded(author);
  const message = await storedMessage(author, { imageUrl });
  expect((await remove(author, message)).status).toBe(200);
  expect(await storedValue(message)).toBeNull();
  expect(await storedFiles(`messageImages/${author.uid}`)).toEqual([]);
  expect((await remove(author, message)).status).toBe(200);
});

test('a visitor, another member and a suspended author delete nothing', async () => {
  const [author, other, suspended] = await Promise.all([
    newMember(),
    newMember(),
    newMember({ status: 'suspended' }),
  ]);
  const imageUrl = await uploaded(author);
  const message = await storedMessage(author, { imageUrl });
  const theirs = await storedMessage(suspended);
  expect(await remove(undefined, message)).toMatchObject(refusal(401));
  expect(await remove(other, message)).toMatchObject(
    refusal(403, 'your own messages'),
  );
  expect(await remove(suspended, theirs)).toMatchObject(refusal(403));
  expect(await storedValue(message)).toMatchObject({ imageUrl });
  expect(await storedValue(theirs)).toMatchObject({ text: 'Peace' });
  expect((await view(imageUrl)).status).toBe(200);
});

test('a message that points at any other picture does not take it along', async () => {
  const [author, other] = await Promise.all([newMember(), newMember()]);
  for (const imageUrl of [
    await uploaded(other),
    await uploaded(author, 'profile'),
  ]) {
    const message = await storedMessage(author, { imageUrl });
    await remove(author, message);
    expect(await storedValue(message)).toBeNull();
    expect((await view(imageUrl)).status).toBe(200);
  }
});
