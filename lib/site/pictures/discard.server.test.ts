import { DELETE } from '@/app/api/pictures/[kind]/[id]/route';
import { bytesRead } from '@/testing/bytes-read';
import { storedMessage } from '@/testing/chat';
import { newMember, unique } from '@/testing/people';
import { upload, view } from '@/testing/pictures';
import { publish } from '@/testing/posts';
import { changeProfile } from '@/testing/profiles';
import { call } from '@/testing/requests';
import { node } from '@/testing/stored';

const discard = (as, kind: string, id: string) =>
  call(DELETE, { as, params: { kind, id } });

test.each([
  ['post', 'blog', (as, picture) => publish(as, { picture })],
  ['draft', 'blog', (as, picture) => publish(as, { picture, draft: true })],
  ['message', 'message', (as, { url }) => storedMessage(as, { imageUrl: url })],
  ['profile', 'profile', (as, { url }) => changeProfile(as, { photo: url })],
])(
  'a picture that a %s shows is not discarded, and one whose id begins alike is',
  async (_, kind, show) => {
    const [as, id] = [await newMember(), unique()];
    const { body: shown } = await upload(as, { kind, id: `${id}a` });
    const { body: unused } = await upload(as, { kind, id });
    await show(as, shown);

    expect((await discard(as, kind, `${id}a`)).status).toBe(200);
    expect((await discard(as, kind, id)).status).toBe(200);
    expect((await view(shown.url)).status).toBe(200);
    expect((await view(unused.url)).status).toBe(404);
  },
);

test('a discard reads no more for a member with 10,000 messages', async () => {
  const as = await newMember();
  const ids = Array.from(
    { length: 10_000 },
    (_, number) => `${as.uid}-${number}`,
  );
  const messages = (value) =>
    node('messages').update(
      Object.fromEntries(ids.map((id) => [id, value(id)])),
    );
  await messages((id) => ({
    uid: as.uid,
    text: 'Peace',
    timestamp: 1,
    imageUrl: `/media/messageImages/${as.uid}/${id}/image.jpg`,
  }));
  const { body: unused } = await upload(as, { id: 'unused' });
  const { bytes } = await bytesRead(() => discard(as, 'message', 'unused'));
  await messages(() => null);

  expect((await view(unused.url)).status).toBe(404);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(5_000);
});
