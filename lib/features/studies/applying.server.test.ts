import { LIMITS } from '@/lib/shared/limits';
import { newMember } from '@/testing/people';
import { refusal } from '@/testing/requests';
import {
  ANSWERS,
  apply,
  decide,
  historyOf,
  newStudent,
  reach,
  recordOf,
  saveDraft,
  studiesOf,
  withdraw,
} from '@/testing/studies';

let teacher;
beforeAll(async () => (teacher = await newMember({ role: 'faculty' })));

const own = async (student) => (await studiesOf(student)).body.enrolments;

test('a half-written application waits, and once sent has a dated receipt', async () => {
  const student = await newStudent();
  const draft = { ...ANSWERS, purpose: '' };
  await saveDraft(student, draft);
  expect(await own(student)).toMatchObject([
    { stage: 'unsent', draft, entries: [] },
  ]);

  const sentAfter = Date.now();
  await apply(student, { fullName: '  Sample\n Σοφία ' });
  const [sent] = await own(student);
  expect(sent).toMatchObject({
    stage: 'applied',
    turn: 'faculty',
    entries: [{ title: 'Application received', answers: ANSWERS }],
  });
  expect(sent.entries[0].at).toBeGreaterThanOrEqual(sentAfter);
  expect((await recordOf(teacher, student)).body).toMatchObject({
    email: student.email,
    open: ['admitted', 'declined'],
  });
});

test('each fault in an application is named, and the longest allowed is taken', async () => {
  const student = await newStudent();
  const answer = await apply(student, {
    fullName: ' ',
    background: 'x'.repeat(LIMITS.answer + 1),
    purpose: '',
    understood: false,
  });
  expect(answer.body.error.fields).toEqual({
    fullName: 'Full name is required.',
    background: 'Your background can be at most 5,000 characters.',
    purpose: 'Tell us why you are applying.',
    understood: 'Confirm that you have read what our degrees are.',
  });
  const lost = { ...student, program: 'alchemy' };
  expect(await apply(lost)).toMatchObject(refusal(404, 'no such program'));
  expect(await saveDraft(lost, ANSWERS)).toMatchObject(
    refusal(404, 'no such program'),
  );
  expect(await own(student)).toEqual([]);
  expect(
    (await apply(student, { background: 'x'.repeat(LIMITS.answer) })).status,
  ).toBe(200);
});

test('a retry makes no second application, and says so if its words had changed', async () => {
  const student = await newStudent();
  const tries = await Promise.all([
    apply(student, { id: 'one' }),
    apply(student, { id: 'one' }),
  ]);
  expect(tries).toMatchObject([{ status: 200 }, { status: 200 }]);
  expect(await apply(student, { id: 'one', purpose: 'Changed' })).toMatchObject(
    refusal(409, 'first try arrived'),
  );
  expect(await apply(student)).toMatchObject(
    refusal(409, 'applied for this program already'),
  );
  await withdraw(student, 'two');
  expect((await withdraw(student, 'two')).status).toBe(200);
  expect(await historyOf(student)).toMatchObject([
    { answers: ANSWERS },
    { type: 'withdrew' },
  ]);
});

test('a refusal needs a message, and the applicant can apply again from the same answers', async () => {
  const student = await reach('applied', teacher);
  expect(
    await decide(teacher, student, 'declined', { message: ' ' }),
  ).toMatchObject(refusal(400, 'says why'));
  await decide(teacher, student, 'declined', { message: 'Next year.' });
  expect(await own(student)).toMatchObject([
    {
      stage: 'declined',
      draft: ANSWERS,
      entries: [{}, { message: 'Next year.', by: teacher.name }],
    },
  ]);
  await apply(student);
  expect(await own(student)).toMatchObject([{ stage: 'applied', version: 3 }]);
});

test('tuition falls due on admission, and can be marked even after a withdrawal', async () => {
  const student = await reach('applied', teacher);
  const mark = (tuition) => decide(teacher, student, 'tuition', { tuition });
  expect(await mark('paid')).toMatchObject(refusal(409));
  await decide(teacher, student, 'admitted');
  expect(await own(student)).toMatchObject([
    { tuition: 'due', fee: '$300.00' },
  ]);
  await mark('paid');
  expect(await own(student)).toMatchObject([
    { tuition: 'paid', stage: 'writing' },
  ]);
  await withdraw(student);
  await mark('waived');
  expect(await own(student)).toMatchObject([
    { tuition: 'waived', stage: 'withdrawn' },
  ]);
});

test('a free program has no tuition to mark', async () => {
  const student = await reach(
    'writing',
    teacher,
    await newStudent('degree-by-thesis'),
  );
  expect(
    await decide(teacher, student, 'tuition', { tuition: 'due' }),
  ).toMatchObject(refusal(409));
  expect(await own(student)).toMatchObject([{ tuition: null, fee: 'Free' }]);
});
