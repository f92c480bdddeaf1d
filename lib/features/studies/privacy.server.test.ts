import { unzipSync } from 'fflate';
import { getStorage } from 'firebase-admin/storage';
import { DELETE as leave, GET as download } from '@/app/api/account/route';
import { GET as media } from '@/app/media/[...path]/route';
import { verifyCode } from '@/lib/features/credentials/server';
import { adminApp } from '@/lib/firebase/admin';
import { newAccount, newMember } from '@/testing/people';
import { call, refusal } from '@/testing/requests';
import { storedDocument, storedFiles } from '@/testing/stored';
import {
  ANSWERS,
  decide,
  facultyPage,
  fileOf,
  historyOf,
  listed,
  newStudent,
  reach,
  recordOf,
  saveDraft,
  studiesOf,
} from '@/testing/studies';

let teacher, admin, student;
beforeAll(async () => {
  teacher = await newMember({ role: 'faculty' });
  admin = await newMember({ role: 'admin' });
  student = await reach('finished', teacher);
});

test('the student, the faculty and administrators read the application, file and feedback', async () => {
  for (const as of [student, teacher, admin]) {
    expect(await recordOf(as, student)).toMatchObject({
      headers: { 'cache-control': 'private, no-store' },
      body: {
        entries: [{ answers: ANSWERS }, {}, {}, { message: 'Well argued.' }],
      },
    });
    expect((await fileOf(as, student, 'first')).status).toBe(200);
  }
});

test.each([
  ['a visitor', () => undefined, 401, 401],
  ['someone with no membership', newAccount, 403, 403],
  ['a member', newMember, 404, 403],
  ['a classmate', () => reach('reading', teacher), 404, 403],
  ['a waiting member', () => newMember({ status: 'pending' }), 403, 403],
  [
    'a suspended teacher',
    () => newMember({ role: 'faculty', status: 'suspended' }),
    403,
    403,
  ],
  [
    'a suspended administrator',
    () => newMember({ role: 'admin', status: 'suspended' }),
    403,
    403,
  ],
])(
  '%s can read and decide nothing, and cannot tell who has applied',
  async (_, person, reading, teaching) => {
    const as = await person();
    const record = await recordOf(as, student);
    expect(record).toMatchObject(refusal(reading));
    expect(
      await recordOf(as, { ...student, record: 'foundations_nobody' }),
    ).toEqual(record);
    expect(await fileOf(as, student, 'first')).toMatchObject(refusal(reading));
    for (const show of ['queue', 'all'])
      expect(await facultyPage(as, { show })).toMatchObject(refusal(teaching));
    expect(await decide(as, student, 'issued')).toMatchObject(
      refusal(teaching),
    );
    expect(JSON.stringify(await studiesOf(as))).not.toContain(student.uid);
    expect(await historyOf(student)).toHaveLength(4);
  },
);

test('coursework is not served as a picture, nor by Storage itself, even to its author', async () => {
  const [stored] = await storedFiles(`coursework/${student.uid}`);
  const rest = stored.replace('coursework/', '');
  for (const path of [
    stored,
    `blogImages/${rest}`,
    `blogImages/..%2F${stored}`,
    `blogImages/a/b/${encodeURIComponent(`../../../${stored}`)}`,
  ])
    expect(
      await call(media, { as: student, path: `/media/${path}` }),
    ).toMatchObject(refusal(404));

  const { name } = getStorage(adminApp()).bucket();
  const direct = await fetch(
    `http://${process.env.FIREBASE_STORAGE_EMULATOR_HOST}/v0/b/${name}/o/${encodeURIComponent(stored)}?alt=media`,
    { headers: { authorization: `Firebase ${student.token}` } },
  );
  expect(direct.status).toBe(403);
});

test('a draft is its author’s alone, before and after a first application', async () => {
  const drafter = await newStudent();
  const draft = { ...ANSWERS, purpose: 'Not ready to say.' };
  await saveDraft(drafter, draft);
  for (const as of [teacher, admin])
    expect(await recordOf(as, drafter)).toMatchObject(refusal(404));
  expect(await decide(teacher, drafter, 'admitted')).toMatchObject(
    refusal(404),
  );
  expect(await listed(teacher, [drafter], 'all')).toEqual([]);

  await reach('applied', teacher, drafter);
  await decide(teacher, drafter, 'declined', { message: 'Later.' });
  await saveDraft(drafter, draft);
  expect((await recordOf(drafter, drafter)).body.draft).toEqual(draft);
  expect(JSON.stringify(await recordOf(admin, drafter))).not.toContain(
    draft.purpose,
  );
});

test('the data download holds a student’s records and files, and deletion leaves only the credential', async () => {
  const leaver = await reach('awarded', teacher);
  await saveDraft({ ...leaver, program: 'certificate' }, ANSWERS);
  const [credential] = (await studiesOf(leaver)).body.credentials;
  const [path] = await storedFiles(`coursework/${leaver.uid}`);

  const zip = unzipSync((await call(download, { as: leaver })).body);
  const data = JSON.parse(Buffer.from(zip['data.json']).toString());
  expect(Object.keys(zip)).toEqual(['data.json', path, 'index.html']);
  expect(Buffer.from(zip[path])).toEqual(
    (await fileOf(leaver, leaver, 'first')).body,
  );
  expect(data.credentials).toMatchObject([credential]);
  expect(
    data.enrolments.sort((a, b) => a.id.localeCompare(b.id)),
  ).toMatchObject([{ draft: ANSWERS }, { history: await historyOf(leaver) }]);

  expect((await call(leave, { as: leaver })).body).toEqual({ done: true });
  for (const program of ['foundations', 'certificate'])
    expect(
      await storedDocument(`enrolments/${program}_${leaver.uid}`),
    ).toBeUndefined();
  expect(await storedFiles(`coursework/${leaver.uid}`)).toEqual([]);
  expect(await verifyCode(credential.code)).toEqual(credential);
  const kept = await storedDocument(
    `credentials/${credential.code.replaceAll('-', '')}`,
  );
  expect(JSON.stringify(kept)).not.toContain(leaver.uid);
  expect((await fileOf(student, student, 'first')).status).toBe(200);
});

test('a teacher who leaves takes away no feedback, and none of a student’s work', async () => {
  const leaver = await newMember({ role: 'faculty' });
  const taught = await reach('finished', leaver);
  const zip = unzipSync((await call(download, { as: leaver })).body);
  expect(Object.keys(zip)).toEqual(['data.json', 'index.html']);
  expect(Buffer.from(zip['data.json']).toString()).not.toContain(taught.uid);

  await call(leave, { as: leaver });
  expect((await recordOf(taught, taught)).body.entries.at(-1)).toMatchObject({
    message: 'Well argued.',
    by: 'A former member',
  });
});
