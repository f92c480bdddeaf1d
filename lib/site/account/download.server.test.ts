import { unzipSync } from 'fflate';
import { getStorage } from 'firebase-admin/storage';
import { GET } from '@/app/api/account/route';
import { LIMITS } from '@/lib/shared/limits';
import { newAdmin } from '@/testing/administration';
import { busyMember, meet, tracesOf } from '@/testing/holdings';
import { newMember, unique } from '@/testing/people';
import { upload } from '@/testing/pictures';
import { call, refusal } from '@/testing/requests';
import { node } from '@/testing/stored';

async function download(as) {
  const { headers, body } = await call(GET, { as });
  expect(headers['cache-control']).toBe('private, no-store');
  const { 'data.json': json, 'index.html': html, ...files } = unzipSync(body);
  const text = Buffer.from(json).toString();
  return {
    text,
    page: Buffer.from(html).toString(),
    data: JSON.parse(text),
    files,
  };
}

test('the download holds all of one’s own records and files, and nothing of another’s', async () => {
  const admin = await newAdmin();
  const [own, other] = [await busyMember(admin), await busyMember(admin)];
  await meet(own, other);
  await meet(other, own);
  const { uid, email, word } = own;

  const { text, page, data, files } = await download(own);
  expect(data).toMatchObject({
    account: { uid, email },
    profile: { bio: word },
    membership: { role: 'faculty' },
    posts: { [own.post.id]: { title: word } },
    messages: { [own.message.split('/')[1]]: { text: word } },
    likedMessages: [other.message.split('/')[1]],
    reports: [{ reason: word }],
    enquiries: [{ message: word }],
    enrolments: [{ program: 'foundations' }],
    credentials: [{ award: 'Diploma' }],
    clergy: [{ order: 'Deacon' }],
  });
  expect(Object.values(data.blogDrafts)).toMatchObject([{ title: word }]);
  expect(Object.values(data.earlierVersions)).toMatchObject([
    { title: word, content: 'Peace be with you.' },
  ]);
  // Members can see who liked a message of theirs, and which public post they reported.
  expect(tracesOf(other, text.split('\n')).map((line) => line.trim())).toEqual([
    `"${other.uid}": true`,
    `"slug": "${other.word}",`,
  ]);

  const paths = Object.keys(files).sort();
  expect(
    paths.map((path) => path.split('/').toSpliced(2, 1).join('/')),
  ).toEqual([
    `blogImages/${uid}/image.webp`,
    `coursework/${uid}/Γνῶσις.pdf`,
    `messageImages/${uid}/image.webp`,
    `profileImages/${uid}/image.webp`,
    `recordings/${uid}/recording.mp3`,
  ]);
  expect(Buffer.from(files[paths[1]])).toEqual(own.coursework);

  const addresses = [...page.matchAll(/ (?:href|src)="([^#].*?)"/g)].map(
    ([, address]) => decodeURIComponent(address),
  );
  expect([...new Set(addresses)].sort()).toEqual(paths);
  for (const heading of [
    'Profile',
    'Posts',
    'Drafts',
    'Chat messages',
    'Studies',
    'Clergy',
  ])
    expect(page).toContain(`>${heading}</h2>`);
  expect(page).toContain(`<dt>Bio</dt><dd><span dir="auto">${word}</span>`);
  expect(page).not.toContain(other.uid);
});

test('a file that cannot be read breaks the download, which is never closed as if whole', async () => {
  const as = await newMember();
  await upload(as);
  jest.spyOn(console, 'error').mockImplementation(() => {});
  const storage = jest
    .spyOn(Object.getPrototypeOf(getStorage().bucket().file('any')), 'download')
    .mockRejectedValue(new Error('Storage is down.'));
  await expect(call(GET, { as })).rejects.toThrow('cannot reach its records');
  storage.mockRestore();
});

test('a suspended member still gets all their posts, but only so often, and a visitor nothing', async () => {
  const as = await newMember({ status: 'suspended' });
  const ids = Array.from({ length: 45 }, unique);
  await node('blogPosts').update(
    Object.fromEntries(
      ids.map((id) => [id, { title: 'Older', authorId: as.uid }]),
    ),
  );
  for (let count = 0; count < LIMITS.downloadsPerHour; count++)
    expect(Object.keys((await download(as)).data.posts)).toEqual(
      ids.toSorted(),
    );
  expect(await call(GET, { as })).toMatchObject(refusal(429, 'times an hour'));
  expect(await call(GET)).toMatchObject(refusal(401));
});
