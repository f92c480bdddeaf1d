import { DELETE as erase } from '@/app/api/admin/credentials/[code]/route';
import { GET as attention } from '@/app/api/attention/route';
import { credentialsOf } from '@/lib/features/credentials/server';
import { logLines, newAdmin, setStanding } from '@/testing/administration';
import { newMember } from '@/testing/people';
import { call, refusal } from '@/testing/requests';
import {
  apply,
  decide,
  facultyPage,
  handIn,
  historyOf,
  listed,
  newStudent,
  reach,
  recordOf,
} from '@/testing/studies';

let teacher, colleague;
beforeAll(async () => {
  teacher = await newMember({ role: 'faculty' });
  colleague = await newMember({ role: 'faculty' });
});

const statuses = (answers) => answers.map(({ status }) => status).sort();

test('one queue holds applications and work, longest wait first', async () => {
  const first = await reach('reading', teacher);
  const second = await reach('applied', teacher);
  const both = [first, second];
  const turns = async (as) => (await call(attention, { as })).body;

  await handIn(first);
  expect(await listed(teacher, both)).toEqual([first, second]);
  expect(await turns(first)).toMatchObject({ studies: 0, faculty: 0 });

  await decide(teacher, first, 'returned', { message: 'Again.' });
  expect(await listed(teacher, both)).toEqual([second]);
  expect(await listed(teacher, both, 'all')).toEqual([first, second]);
  expect(await turns(first)).toMatchObject({ studies: 1, faculty: 0 });

  await handIn(first);
  expect(await listed(teacher, both)).toEqual([second, first]);
});

test.each(['faculty', 'admin'])(
  '%s cannot judge their own application or work',
  async (role) => {
    const self = await reach(
      'applied',
      teacher,
      await newStudent('foundations', { role }),
    );
    const refused = async (type, more = {}) =>
      expect(
        await decide(self, self, type, { message: 'Mine.', ...more }),
      ).toMatchObject(refusal(403, 'their own'));

    expect(await listed(self, [self])).toEqual([]);
    await refused('admitted');
    await refused('declined');
    await decide(teacher, self, 'admitted');
    await handIn(self);
    await refused('accepted');
    await refused('returned');
    await refused('tuition', { tuition: 'waived' });
    expect((await decide(teacher, self, 'accepted')).body.version).toBe(4);
    await refused('issued');
    expect((await recordOf(self, self)).body).toMatchObject({
      version: 4,
      open: ['withdrew'],
    });
  },
);

test('of two teachers who answer at once, one is recorded and the other is told', async () => {
  const student = await reach('reading', teacher);
  const answers = await Promise.all([
    decide(teacher, student, 'accepted', { basedOn: 3, message: 'Good.' }),
    decide(colleague, student, 'returned', { basedOn: 3, message: 'Not yet.' }),
  ]);
  expect(statuses(answers)).toEqual([200, 409]);
  const winner = answers[0].status === 200 ? 0 : 1;
  expect(answers[1 - winner]).toMatchObject(
    refusal(409, 'Someone else has acted'),
  );
  expect((await historyOf(student)).slice(3)).toMatchObject([
    { message: ['Good.', 'Not yet.'][winner] },
  ]);
});

test('a teacher cannot accept a file that arrived after they looked', async () => {
  const student = await reach('reading', teacher);
  await handIn(student);
  expect(
    await decide(teacher, student, 'accepted', { basedOn: 3 }),
  ).toMatchObject(refusal(409));
});

test('a retried decision is recorded once, and one with edited feedback does not pass for saved', async () => {
  const student = await reach('reading', teacher);
  const send = (message) =>
    decide(teacher, student, 'returned', { id: 'once', basedOn: 3, message });
  expect(statuses(await Promise.all([send('Again.'), send('Again.')]))).toEqual(
    [200, 200],
  );
  expect(await send('Again, and longer.')).toMatchObject(
    refusal(409, 'first try arrived'),
  );
  expect((await historyOf(student)).slice(3)).toMatchObject([
    { message: 'Again.' },
  ]);
});

test('two teachers, each retrying, issue one certificate, which the faculty can find', async () => {
  const student = await reach('finished', teacher);
  const issue = (as) =>
    decide(as, student, 'issued', { id: 'issue', basedOn: 4 });
  const answers = await Promise.all(
    [teacher, colleague, teacher, colleague].map(issue),
  );
  expect(statuses(answers)).toEqual([200, 200, 409, 409]);
  expect(await decide(teacher, student, 'issued')).toMatchObject(
    refusal(409, 'at this stage'),
  );

  const { credential, stage } = (await recordOf(colleague, student)).body;
  expect(stage).toBe('awarded');
  expect(await credentialsOf(student.uid)).toEqual([credential]);
  expect(await listed(teacher, [student])).toEqual([]);
});

test('a name that cannot be printed issues nothing, and written work ordains nobody', async () => {
  const student = await reach(
    'finished',
    teacher,
    await newStudent('ordination'),
  );
  expect(
    await decide(teacher, student, 'issued', { holder: 'Sample 李' }),
  ).toMatchObject(refusal(400, 'cannot print 李'));
  expect(
    await decide(teacher, student, 'issued', { date: '2999-01-01' }),
  ).toMatchObject(refusal(400, 'in the future'));
  await decide(teacher, student, 'issued');
  expect(await credentialsOf(student.uid)).toMatchObject([
    {
      kind: 'award',
      award: 'Certificate of the Written Requirements for Ordination',
    },
  ]);
});

test('an erased certificate can be issued again, once, and not by its student', async () => {
  const student = await reach('awarded', teacher);
  const { code } = (await recordOf(teacher, student)).body.credential;
  await call(erase, { as: await newAdmin(), params: { code } });
  expect((await recordOf(teacher, student)).body).toMatchObject({
    certificateErased: true,
    open: ['tuition', 'regraded', 'issued'],
  });
  expect((await recordOf(student, student)).body.open).toEqual([]);
  expect(await decide(student, student, 'issued')).toMatchObject(refusal(403));

  const answers = await Promise.all(
    [teacher, colleague].map((as) =>
      decide(as, student, 'issued', { basedOn: 5, holder: 'Sample Corrected' }),
    ),
  );
  expect(statuses(answers)).toEqual([200, 409]);
  expect(await decide(teacher, student, 'issued')).toMatchObject(refusal(409));
  const { credential } = (await recordOf(teacher, student)).body;
  expect(credential.holder).toBe('Sample Corrected');
  expect(credential.code).not.toBe(code);
  expect(await credentialsOf(student.uid)).toEqual([credential]);
});

test('each decision is in the log once, without its message', async () => {
  const student = await reach('applied', teacher);
  const words = { message: 'Private words.' };
  for (let tries = 0; tries < 2; tries++)
    await decide(teacher, student, 'declined', {
      ...words,
      id: 'once',
      basedOn: 1,
    });
  await apply(student);
  await decide(teacher, student, 'admitted');
  for (const type of ['returned', 'accepted']) {
    await handIn(student);
    await decide(teacher, student, type, words);
  }
  await decide(teacher, student, 'tuition', { tuition: 'paid' });

  const { name } = student;
  const lines = await logLines(await newAdmin());
  expect(lines.filter((line) => line.includes(name)).reverse()).toEqual(
    [
      `declined the application of ${name} for “Foundations”`,
      `admitted ${name} to “Foundations”`,
      `returned the work of ${name} for “Foundations”`,
      `accepted the work of ${name} for “Foundations”`,
      `marked the tuition of ${name} for “Foundations” as paid`,
    ].map((deed) => `${teacher.name} ${deed}.`),
  );
});

test('a suspended applicant is marked in the list and on the record', async () => {
  const student = await reach('applied', teacher);
  const marks = async () => [
    (await facultyPage(teacher, { show: 'all' })).body.items.find(
      ({ id }) => id === student.record,
    ).suspended,
    (await recordOf(teacher, student)).body.suspended,
  ];
  expect(await marks()).toEqual([false, false]);
  await setStanding(await newAdmin(), student, { status: 'suspended' });
  expect(await marks()).toEqual([true, true]);
});
