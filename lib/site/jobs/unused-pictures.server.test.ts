import { getStorage } from 'firebase-admin/storage';
import { PICTURE_FOLDERS } from '@/lib/features/pictures/picture';
import { adminApp } from '@/lib/firebase/admin';
import { LIMITS } from '@/lib/shared/limits';
import { storedMessage } from '@/testing/chat';
import { request } from '@/testing/every-route';
import { atTime, emptyQueues, sweep } from '@/testing/jobs';
import { newMember, unique } from '@/testing/people';
import { canvas, upload } from '@/testing/pictures';
import { publish } from '@/testing/posts';
import { changeProfile } from '@/testing/profiles';
import { uploadRecording } from '@/testing/recordings';
import { storedFiles } from '@/testing/stored';

const GRACE_MS = LIMITS.unusedPictureDays * 86_400_000;

test('a picture goes only when nothing shows it and no browser has asked for it in 90 days', async () => {
  const [as, stranger] = [await newMember(), await newMember()];
  const bytes = await canvas(500, 10).jpeg().toBuffer();
  const uploads = {
    post: 'blog',
    draft: 'blog',
    held: 'blog',
    unused: 'blog',
    'post-2': 'blog',
    message: 'message',
    unsent: 'message',
    photo: 'profile',
    rejected: 'profile',
  };
  const pictures = {};
  for (const [id, kind] of Object.entries(uploads))
    pictures[id] = (await upload(as, { kind, id, bytes })).body;
  await publish(as, { picture: pictures.post });
  await publish(as, { picture: pictures.draft, draft: true });
  await storedMessage(as, { imageUrl: pictures.message.url });
  await changeProfile(as, { photo: pictures.photo.url });
  const bucket = getStorage(adminApp()).bucket();
  const others = [
    `blogImages/${unique()}.jpg`,
    `coursework/${as.uid}/essay/a.pdf`,
  ];
  for (const path of others)
    await bucket.file(path).save('Kept', { resumable: false });

  await bucket
    .file(`blogImages/${as.uid}/format-1/a.jpg`)
    .save('Unmarked', { resumable: false });

  async function leftAt(time: number) {
    await emptyQueues('unused-pictures');

    expect((await atTime(time, sweep)).body).toEqual({
      done: 1,
      failed: 0,
      skipped: 0,
    });

    const files = await Promise.all(
      Object.values(PICTURE_FOLDERS).map((folder) =>
        storedFiles(`${folder}/${as.uid}`),
      ),
    );
    return [...new Set(files.flat().map((path) => path.split('/')[2]))].sort();
  }
  expect(await leftAt(Date.now() + GRACE_MS - 3_600_000)).toEqual(
    [...Object.keys(uploads), 'format-1'].sort(),
  );

  const asked = Date.now();
  await request(as, 'PATCH', '/api/pictures/blog/held', {});
  await request(stranger, 'PATCH', '/api/pictures/blog/unused', {});
  expect(await leftAt(asked + GRACE_MS)).toEqual([
    'draft',
    'format-1',
    'held',
    'message',
    'photo',
    'post',
  ]);
  expect(await leftAt(Date.now() + 2 * GRACE_MS)).toEqual([
    'draft',
    'message',
    'photo',
    'post',
  ]);
  for (const path of others)
    expect(await bucket.file(path).exists()).toEqual([true]);
});

test('so does a recording', async () => {
  const [as, stranger] = [await newMember(), await newMember()];
  const { body: recording } = await uploadRecording(as, { id: 'draft' });
  await publish(as, { recording, draft: true });
  for (const id of ['held', 'unused']) await uploadRecording(as, { id });

  const asked = Date.now();
  await request(as, 'PATCH', '/api/recordings/held', {});
  await request(stranger, 'PATCH', '/api/recordings/unused', {});
  await emptyQueues('unused-pictures');
  await atTime(asked + GRACE_MS, sweep);
  const files = await storedFiles(`recordings/${as.uid}`);
  expect(files.map((path) => path.split('/')[2]).sort()).toEqual([
    'draft',
    'held',
  ]);
  // Being kept has cost it none of its facts.
  expect((await publish(as, { recording })).recording).toEqual(recording);
});
