import { unzipSync } from 'fflate';
import { GET } from '@/app/api/account/route';
import { LIMITS } from '@/lib/shared/limits';
import { newAdmin } from '@/testing/administration';
import { busyMember, meet, tracesOf } from '@/testing/holdings';
import { newMember, unique } from '@/testing/people';
import { call, refusal } from '@/testing/requests';
import { node } from '@/testing/stored';

async function download(as) {
  const { headers, body } = await call(GET, { as });
  expect(headers['cache-control']).toBe('private, no-store');
  const { 'data.json': json, ...files } = unzipSync(body);
  const text = Buffer.from(json).toString();
  return { text, data: JSON.parse(text), files };
}

test('the download holds all of one’s own records and files, and nothing of another’s', async () => {
  const admin = await newAdmin();
  const [own, other] = [await busyMember(admin), await busyMember(admin)];
  await meet(own, other);
  await meet(other, own);
  const { uid, email, word } = own;

  const { text, data, files } = await download(own);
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
  // Members can see who liked a message of theirs, and which public post they reported.
  expect(tracesOf(other, text.split('\n')).map((line) => line.trim())).toEqual([
    `"${other.uid}": true`,
    `"slug": "${other.word}",`,
  ]);

  const paths = Object.keys(files).sort();
  expect(
    paths.map((path) => path.split('/').toSpliced(2, 1).join('/')),
  ).toEqual([
    `blogImages/${uid}/image.jpg`,
    `coursework/${uid}/Γνῶσις.pdf`,
    `messageImages/${uid}/image.jpg`,
    `profileImages/${uid}/image.jpg`,
  ]);
  expect(Buffer.from(files[paths[1]])).toEqual(own.coursework);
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
