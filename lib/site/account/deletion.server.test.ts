import { getAuth } from 'firebase-admin/auth';
import { getStorage } from 'firebase-admin/storage';
import { DELETE, GET as download } from '@/app/api/account/route';
import { DELETE as finish } from '@/app/api/admin/members/[id]/route';
import { POST as logIn } from '@/app/api/session/route';
import { entriesOf } from '@/lib/features/clergy/server';
import { credentialsOf, verifyCode } from '@/lib/features/credentials/server';
import { welcome } from '@/lib/features/profiles/first-login';
import {
  logLines,
  newAdmin,
  setStanding,
  standingOf,
} from '@/testing/administration';
import {
  busyMember,
  everythingStored,
  meet,
  tracesOf,
} from '@/testing/holdings';
import { newMember, unique } from '@/testing/people';
import { placesShowing, save } from '@/testing/posts';
import { call, refusal } from '@/testing/requests';
import { document, node, storedDocument, storedValue } from '@/testing/stored';
import { deleteOwnAccount } from './deletion';

const DONE = { status: 200, body: { done: true } };

let admin;
beforeAll(async () => {
  admin = await newAdmin();
});

const expectGone = async (person) =>
  expect(tracesOf(person, await everythingStored())).toEqual([]);

test('deletion leaves only what the privacy page lists, and touches nobody else’s', async () => {
  const [leaver, other] = [await busyMember(admin), await busyMember(admin)];
  await meet(leaver, other);
  await meet(other, leaver);
  await call(download, { as: leaver });
  const [[credential], [cleric]] = [
    await credentialsOf(leaver.uid),
    await entriesOf(leaver.uid),
  ];
  const before = await everythingStored();

  expect(await call(DELETE, { as: leaver })).toMatchObject(DONE);
  const after = await everythingStored();
  expect(tracesOf(leaver, after)).toEqual([]);
  expect(await verifyCode(credential.code)).toEqual(credential);
  expect(await storedDocument(`clergy/${cleric.id}`)).toMatchObject({
    name: cleric.name,
    listedKey: null,
  });
  expect(await logLines(admin)).toContain(
    `${admin.name} gave a former member the role Faculty.`,
  );

  // A like of the leaver's message, a notice to them, and a report by or about them, cannot outlast them.
  const told = tracesOf(leaver, before).flatMap(
    (line) => /^(notices\/\w+\/)to =/.exec(line)?.[1] ?? [],
  );
  const theirs = tracesOf(other, before).filter(
    (line) =>
      !['reports/', ...told].some((start) => line.startsWith(start)) &&
      !line.includes(leaver.message),
  );
  expect(theirs.length).toBeGreaterThan(80);
  expect(tracesOf(other, after)).toEqual(theirs);
});

test.each([
  ['its owner', (as) => call(DELETE, { as })],
  [
    'an administrator',
    ({ uid }) => call(finish, { as: admin, params: { id: uid } }),
  ],
])(
  'a deletion that is cut short hides the account, and %s can finish it',
  async (_, again) => {
    const leaver = await busyMember(admin);
    jest.spyOn(console, 'error').mockImplementation(() => {});
    const storage = jest
      .spyOn(Object.getPrototypeOf(getStorage().bucket()), 'getFiles')
      .mockRejectedValue(new Error('Storage is down.'));
    expect(await call(DELETE, { as: leaver })).toMatchObject(refusal(503));
    storage.mockRestore();

    expect(await placesShowing(leaver.word, leaver)).toEqual([]);
    expect(await save(leaver)).toMatchObject(refusal(403));
    expect(
      await setStanding(admin, leaver, { status: 'active' }),
    ).toMatchObject(refusal(409));
    expect(await again(leaver)).toMatchObject(DONE);
    await expectGone(leaver);
  },
);

test('a deletion that fails at the account itself is still under way at the next login', async () => {
  const as = await newMember();
  jest.spyOn(console, 'error').mockImplementation(() => {});
  jest
    .spyOn(getAuth(), 'deleteUser')
    .mockRejectedValueOnce(new Error('Auth is down.'));
  expect(await call(DELETE, { as })).toMatchObject(refusal(503));
  await call(logIn, { as });
  expect(await storedDocument(`profiles/${as.uid}`)).toBeUndefined();
  expect(await call(DELETE, { as })).toMatchObject(DONE);
  await expectGone(as);

  const version = await storedValue('feedVersion');
  expect(await deleteOwnAccount(as)).toEqual({ done: true });
  expect(await storedValue('feedVersion')).toBe(version);
});

test('much work is shared among requests, each going on from the last', async () => {
  const leaver = await newMember();
  const { uid } = leaver;
  const paths = Array.from({ length: 2001 }, () => `messages/${unique()}`);
  const message = { text: 'Peace', uid: 'another', timestamp: 1 };
  const posts = Array.from({ length: 21 }, () => [
    `blogPosts/${unique()}`,
    { title: 'Older', authorId: uid },
  ]);
  await node('/').update({
    likesIndexed: null,
    ...Object.fromEntries(posts),
    ...Object.fromEntries(
      paths.map((path, index) => [
        path,
        index % 2
          ? { ...message, uid }
          : { ...message, likes: { [uid]: true } },
      ]),
    ),
  });

  // Each reading of the clock finds a minute gone, so a request takes one step.
  let [requests, minutes] = [1, 0];
  const clock = jest
    .spyOn(performance, 'now')
    .mockImplementation(() => 60_000 * minutes++);
  while (!(await deleteOwnAccount({ uid, email: '' })).done) requests++;
  clock.mockRestore();

  // One for each post, then pages of their messages, and of everyone's for the likes.
  expect(requests).toBeGreaterThan(posts.length + 10);
  const stored = await everythingStored();
  expect(tracesOf(leaver, stored)).toEqual([]);
  expect(stored.filter((line) => line.endsWith('/uid = another'))).toHaveLength(
    1001,
  );
  await node('/').update(Object.fromEntries(paths.map((path) => [path, null])));
});

test('logging in part-way through, or with a token from before, makes nothing again', async () => {
  const leaver = await newMember();
  await node(`members/${leaver.uid}/status`).set('leaving');
  await document(`profiles/${leaver.uid}`).delete();
  expect((await call(logIn, { as: leaver })).status).toBe(200);
  expect(await storedDocument(`profiles/${leaver.uid}`)).toBeUndefined();

  await call(DELETE, { as: leaver });
  // The emulator refuses the token itself, and real Auth does not.
  await expect(
    welcome({ ...leaver, emailVerified: true, photo: '' }),
  ).rejects.toThrow('log in again');
  await expectGone(leaver);
});

test('an administrator cannot begin a deletion, and leaves no trace in the log on leaving', async () => {
  const [as, member] = [await newAdmin(), await newMember()];
  expect(await call(finish, { as, params: { id: member.uid } })).toMatchObject(
    refusal(409, 'Only its owner'),
  );
  await setStanding(as, member, { status: 'suspended' });
  await call(DELETE, { as });
  await expectGone(as);
  expect(await logLines(admin)).toContain(
    `A former member suspended ${member.name}.`,
  );
});

test.each([
  ['active', 'active member'],
  ['suspended', 'pending member'],
])(
  'someone who leaves while %s comes back as: %s',
  async (status, standing) => {
    const leaver = await newMember({ status });
    expect(await call(DELETE, { as: leaver })).toMatchObject(DONE);
    await expectGone(leaver);
    expect(await standingOf(await newMember({ email: leaver.email }))).toBe(
      standing,
    );
  },
);
