import { parse } from 'csv-parse/sync';
import { unzipSync } from 'fflate';
import { gridFor } from '@/lib/features/mentoring/grid';
import { activeMember } from '@/lib/platform/identity/server';
import { dayIn } from '@/lib/shared/time/day';
import { DAY_MS } from '@/lib/shared/time/lengths';
import {
  clearLessons,
  courseOf,
  newClass,
  newLesson,
  ok,
} from '@/testing/classes';
import { request } from '@/testing/every-route';
import { everythingStored, tracesOf } from '@/testing/holdings';
import { atTime } from '@/testing/jobs';
import { noticesOf } from '@/testing/notices';
import { newMember, unique } from '@/testing/people';
import { refusal } from '@/testing/requests';
import { node, storedDocument, storedValue } from '@/testing/stored';
import {
  apply,
  decide,
  handIn,
  newStudent,
  reach,
  withdraw,
} from '@/testing/studies';
import { addDays } from './days';
import { checkingSeats } from './jobs';
import { eventOf, roomOf } from './reading';
import { remindStudents } from './reminders';

const PROGRAM = 'degree-by-thesis';
const inDays = (days: number) => addDays(new Date().toISOString(), days);

let teacher;
const enrol = async (standing = {}) =>
  reach('writing', teacher, await newStudent(PROGRAM, standing));
const seatsIn = async ({ id }) =>
  Object.keys((await storedValue(`roomMembers/${roomOf(id)}`)) ?? {}).sort();
const uids = (...people) => people.map(({ uid }) => uid).sort();
const on = ({ record }, part: string) => `/api/enrolments/${record}/${part}`;
const say = (as, student, text: string, part = 'messages', id = unique()) =>
  request(as, 'POST', on(student, part), { id, text });
const titles = async (person) =>
  (await noticesOf(person)).map(({ title }) => title);
const setZone = (as, zone: string) =>
  request(as, 'PUT', `/api/studies/${PROGRAM}/zone`, { zone });

async function rowOf({ record }, afterDays = 0) {
  const actor = await activeMember(teacher.uid);
  const { parts } = await atTime(Date.now() + afterDays * DAY_MS, () =>
    gridFor(actor),
  );
  return parts.flatMap(({ rows }) => rows).find(({ id }) => id === record);
}

beforeAll(async () => {
  teacher = await newMember({ role: 'faculty' });
});
beforeEach(() => clearLessons(PROGRAM));

describe('a class', () => {
  test('has a room for its students and teachers, which follows them as they come and go', async () => {
    const [a, b, c] = [await enrol(), await enrol(), await enrol()];
    const group = await newClass(teacher, [a, b, c], inDays(1));
    expect(await storedValue(`rooms/${roomOf(group.id)}`)).toMatchObject({
      name: group.name,
      audience: 'chosen',
    });
    expect(await seatsIn(group)).toEqual(uids(a, b, c, teacher));
    expect(await titles(a)).toContain(`Your class: ${group.name}`);

    const other = await newClass(teacher, [b], inDays(2));
    await withdraw(c);
    expect([await seatsIn(group), await seatsIn(other)]).toEqual([
      uids(a, teacher),
      uids(b, teacher),
    ]);
    await apply(c);
    await decide(teacher, c, 'admitted');
    expect((await courseOf(c)).class).toBeNull();

    const colleague = await newMember({ role: 'faculty' });
    await ok(colleague, 'PATCH', group.path, { seated: true });
    await group.change({ removed: [a.record] });
    expect(await seatsIn(group)).toEqual(uids(teacher, colleague));
    await node(`members/${colleague.uid}/role`).set('member');
    let after = null;
    do after = await checkingSeats.run(after, null);
    while (after);
    expect(await seatsIn(group)).toEqual(uids(teacher));
  });

  test('sets dates that move with its start, show in This week, and stop when it ends', async () => {
    const [student, alone] = [await enrol(), await enrol()];
    const lesson = await newLesson(teacher, PROGRAM, {
      title: 'On light',
      dueDays: 3,
    });
    await ok(teacher, 'PATCH', `/api/lessons/${PROGRAM}`, {
      item: 'work-thesis',
      dueDays: 60,
    });
    const group = await newClass(teacher, [student], inDays(0));
    const dates = async (as) =>
      (await courseOf(as)).tasks.map(({ due }) => due);
    expect([await dates(student), await dates(alone)]).toEqual([
      [inDays(3), inDays(60)],
      [null, null],
    ]);
    expect((await ok(student, 'GET', '/api/week')).awaiting[0]).toMatchObject({
      title: 'On light',
      href: `/studies/${PROGRAM}/${lesson.id}`,
    });

    await group.change({ start: inDays(10) });
    expect(await dates(student)).toEqual([inDays(13), inDays(70)]);
    expect(await group.change({ name: 'Stale', basedOn: 1 })).toMatchObject(
      refusal(409),
    );
    await group.change({ ended: true });
    expect(await dates(student)).toEqual([null, null]);
    expect(await storedValue(`rooms/${roomOf(group.id)}/archived`)).toBe(true);
  });

  test('takes only students of its program', async () => {
    const group = await newClass(teacher, [await enrol()], inDays(0));
    for (const { record } of [
      await reach('writing', teacher),
      await reach('applied', teacher, await newStudent(PROGRAM)),
    ])
      expect(await group.change({ added: [record] })).toMatchObject(
        refusal(400, 'not studying'),
      );
    expect(await group.change({ start: '2030-02-30' })).toMatchObject(
      refusal(400, 'start date'),
    );
  });

  test('meets as an event, whose link only the class and the faculty get', async () => {
    const [student, other] = [await enrol(), await enrol()];
    const group = await newClass(teacher, [student], inDays(0));
    const [path, event] = [
      `${group.path}/meetings/first`,
      eventOf(group.id, 'first'),
    ];
    const meeting = {
      title: 'Seminar',
      date: '2090-03-05',
      startTime: '18:00',
      endTime: '19:00',
      zone: 'Europe/Athens',
      online: true,
      repeat: 'weekly',
      joinUrl: 'example.org/secret',
    };
    expect(await request(teacher, 'PUT', path, meeting)).toMatchObject(
      refusal(400, 'last meeting'),
    );
    await ok(teacher, 'PUT', path, { ...meeting, until: '2090-03-19' });
    await ok(teacher, 'PATCH', path, { date: '2090-03-05', cancelled: true });
    expect((await courseOf(student)).class.meetings).toMatchObject([
      { joinUrl: 'https://example.org/secret', shown: { date: '2090-03-12' } },
    ]);
    expect(
      String(await ok(undefined, 'GET', `/seminary/events/${event}/event.ics`)),
    ).toContain('Seminar');
    expect(
      JSON.stringify([
        await storedDocument(`events/${event}`),
        await courseOf(other),
      ]),
    ).not.toContain('secret');
    expect(
      await request(teacher, 'DELETE', `/api/admin/events/${event}`),
    ).toMatchObject(refusal(403));

    for (const as of [student, await newMember({ role: 'editor' })])
      for (const [method, address, body] of [
        ['GET', '/api/classes'],
        ['GET', '/api/students'],
        ['GET', '/api/students/questions'],
        ['GET', `/api/students/candidates?program=${PROGRAM}`],
        ['GET', `/api/students/export?program=${PROGRAM}`],
        [
          'PUT',
          group.path,
          { name: 'Mine', program: PROGRAM, start: inDays(9) },
        ],
        ['PATCH', group.path, { seated: true }],
        ['PUT', path, meeting],
        ['PATCH', path, { cancelled: true }],
        ['DELETE', path],
      ] as const)
        expect(await request(as, method, address, body)).toMatchObject(
          refusal(403),
        );
    await ok(teacher, 'DELETE', path);
    expect(await storedDocument(`events/${event}`)).toBeUndefined();
  });

  test('reminds each student once, in their own morning, and again only for a new date', async () => {
    const [east, west, done, longer] = [
      await enrol(),
      await enrol(),
      await enrol(),
      await enrol(),
    ];
    const everyone = [east, west, done, longer];
    const lesson = await newLesson(teacher, PROGRAM, {
      title: 'On rest',
      dueDays: 10,
    });
    await newClass(teacher, everyone, '2080-03-01');
    expect(await setZone(east, '+09:00')).toMatchObject(
      refusal(400, 'time zone'),
    );
    for (const each of everyone)
      await setZone(each, each === west ? 'America/Los_Angeles' : 'Asia/Tokyo');
    await ok(done, 'PUT', `/api/studies/${PROGRAM}/lessons/${lesson.id}`, {
      done: true,
    });
    const extend = (day) =>
      request(teacher, 'PATCH', on(longer, 'course'), {
        item: lesson.key,
        day,
      });
    expect(await extend('2080-03-11')).toMatchObject(
      refusal(400, 'after the class’s own'),
    );
    expect(await extend('2088-04-20')).toMatchObject(
      refusal(400, 'Check the year'),
    );
    await extend('2080-04-20');
    expect(await titles(longer)).toContain(
      'Extended to April 20, 2080: On rest',
    );

    const reminders = () =>
      Promise.all(
        everyone.map(async (each) =>
          (await noticesOf(each)).filter(({ title }) =>
            title.startsWith('Due'),
          ),
        ),
      );
    async function remindedAt(now: string) {
      await atTime(Date.parse(now), remindStudents);
      return (await reminders()).map(({ length }) => length);
    }
    expect(await remindedAt('2080-03-08T23:00Z')).toEqual([0, 0, 0, 0]);
    expect(await remindedAt('2080-03-09T00:00Z')).toEqual([1, 0, 0, 0]);
    expect(await remindedAt('2080-03-09T17:00Z')).toEqual([1, 1, 0, 0]);
    const first = await reminders();
    await remindedAt('2080-03-11T02:00Z');
    expect(await reminders()).toEqual(first);
    expect(await remindedAt('2080-04-18T01:00Z')).toEqual([1, 1, 0, 1]);

    await extend(null);
    expect((await courseOf(longer)).tasks[0].due).toBe('2080-03-11');
  });
});

describe('the grid', () => {
  test('shows what is done, waiting, due and overdue, and exports it as text', async () => {
    const lessons = [
      await newLesson(teacher, PROGRAM, { title: '=SUM(A1)', dueDays: 1 }),
      await newLesson(teacher, PROGRAM, { dueDays: 2 }),
      await newLesson(teacher, PROGRAM, { dueDays: 12 }),
    ];
    const student = await newStudent(PROGRAM);
    const fullName = `=Σοφία, "${unique()}"`;
    await apply(student, { fullName });
    await decide(teacher, student, 'admitted');
    const group = await newClass(teacher, [student], inDays(-10));
    await ok(
      student,
      'PUT',
      `/api/studies/${PROGRAM}/lessons/${lessons[0].id}`,
      { done: true },
    );
    await handIn(student);
    expect(await rowOf(student)).toMatchObject({
      className: group.name,
      owed: ['Work to read'],
      overdue: 1,
      cells: [
        { state: 'done' },
        { state: 'overdue' },
        { state: 'due' },
        { state: 'waiting' },
      ],
    });

    const [headings, ...lines] = parse(
      await ok(teacher, 'GET', `/api/students/export?program=${PROGRAM}`),
      { bom: true },
    );
    expect(headings[8]).toBe("'=SUM(A1)");
    expect(lines.find(([name]) => name === `'${fullName}`)).toEqual([
      ...[
        `'${fullName}`,
        'Work handed in',
        group.name,
        teacher.name,
        'Work to read',
        '1',
        'No',
        dayIn((await rowOf(student)).lastHeard, 'America/Chicago'),
      ],
      ...[
        'Done',
        `Overdue (${inDays(-8)})`,
        `Due (${inDays(2)})`,
        'Waiting on us',
      ],
    ]);
  });

  test('counts a month’s silence, but not time spent waiting for us or for a class', async () => {
    const [quiet, waiting, early] = [
      await enrol(),
      await enrol(),
      await enrol(),
    ];
    await handIn(waiting);
    await newClass(teacher, [early], inDays(20));
    await say(teacher, quiet, 'Are you well?');
    expect((await rowOf(quiet, 29)).silent).toBe(false);
    expect([
      (await rowOf(quiet, 31)).silent,
      (await rowOf(waiting, 31)).silent,
      (await rowOf(early, 31)).silent,
    ]).toEqual([true, false, false]);
    await withdraw(quiet);
    expect(await rowOf(quiet)).toBeUndefined();
  });
});

describe('a student’s record', () => {
  test('has a thread, whose questions go to the mentor and wait until they are answered', async () => {
    const [student, colleague] = [
      await enrol(),
      await newMember({ role: 'faculty' }),
    ];
    const asked = `${student.name} wrote to the faculty`;
    const mentor = async () =>
      (await ok(student, 'GET', on(student, 'mentor'))).mentor?.uid;
    expect(await mentor()).toBe(teacher.uid);
    expect(
      await request(teacher, 'PUT', on(student, 'mentor'), {
        mentor: (await enrol()).uid,
      }),
    ).toMatchObject(refusal(400));
    await ok(teacher, 'PUT', on(student, 'mentor'), { mentor: colleague.uid });
    for (let tries = 0; tries < 2; tries++)
      await say(student, student, 'What is <b>rest</b>?', 'messages', 'once');
    expect(await titles(colleague)).toContain(asked);
    expect(await titles(teacher)).not.toContain(asked);
    expect((await rowOf(student)).owed).toEqual(['Message']);

    await say(colleague, student, 'Read on.');
    expect((await rowOf(student)).owed).toEqual([]);
    expect(await titles(student)).toContain('The faculty have written to you');
    const { items } = await ok(student, 'GET', on(student, 'messages'));
    expect(items).toMatchObject([
      { text: 'Read on.', name: colleague.name },
      { text: 'What is <b>rest</b>?', mine: true },
    ]);

    await ok(colleague, 'DELETE', '/api/account');
    expect(await mentor()).toBeUndefined();
    await say(student, student, 'Thank you.');
    expect(await titles(teacher)).toContain(asked);
    const settle = (seen: number) =>
      request(teacher, 'PATCH', on(student, 'messages'), { seen });
    expect(await settle(items[0].at)).toMatchObject(
      refusal(409, 'newer message'),
    );
    await settle(Date.now());
    expect((await rowOf(student)).owed).toEqual([]);
    expect(
      (await ok(student, 'GET', on(student, 'messages'))).items[1].name,
    ).toBe('A former member');
  });

  test('is shut to a classmate and an editor, and its notes and controls to the student, even one who teaches', async () => {
    const [student, classmate, teaching] = [
      await enrol(),
      await enrol(),
      await enrol({ role: 'faculty' }),
    ];
    await newClass(teacher, [student, classmate, teaching], inDays(0));
    const secret = unique();
    for (const each of [student, teaching])
      await say(teacher, each, secret, 'notes');
    const [note] = (await ok(teacher, 'GET', on(student, 'notes'))).items;

    const editor = await newMember({ role: 'editor' });
    for (const part of ['course', 'mentor', 'messages']) {
      for (const as of [classmate, editor])
        expect(await request(as, 'GET', on(student, part))).toMatchObject(
          refusal(404),
        );
      expect(await request(undefined, 'GET', on(student, part))).toMatchObject(
        refusal(401),
      );
      expect(
        JSON.stringify(await ok(student, 'GET', on(student, part))),
      ).not.toContain(secret);
    }
    for (const as of [classmate, editor])
      expect(await say(as, student, 'Hello')).toMatchObject(refusal(404));
    for (const [as, whose] of [
      [student, student],
      [classmate, student],
      [editor, student],
      [teaching, teaching],
    ])
      for (const [method, part, body] of [
        ['GET', 'notes'],
        ['POST', 'notes', { id: 'a', text: 'Mine' }],
        ['DELETE', `notes/${note.id}`],
        ['PUT', 'mentor', { mentor: teacher.uid }],
        ['PATCH', 'messages', { seen: 1e14 }],
        ['PATCH', 'course', { item: 'work-thesis', day: '2090-01-01' }],
      ] as const)
        expect(await request(as, method, on(whose, part), body)).toMatchObject(
          refusal(403),
        );
    expect(
      JSON.stringify(await ok(teaching, 'GET', '/api/students')),
    ).not.toContain(teaching.record);

    expect(
      await request(teaching, 'DELETE', on(student, `notes/${note.id}`)),
    ).toMatchObject(refusal(403, 'its author'));
    await ok(teacher, 'DELETE', on(student, `notes/${note.id}`));
    expect((await ok(teacher, 'GET', on(student, 'notes'))).items).toEqual([]);
  });

  test('is in their download, notes included, and goes with their account', async () => {
    const [student, word] = [await enrol(), unique()];
    await newClass(teacher, [student], inDays(0));
    await say(student, student, word);
    await say(teacher, student, `Of ${word}`, 'notes');
    const zip = unzipSync(await ok(student, 'GET', '/api/account'));
    expect(JSON.parse(Buffer.from(zip['data.json']).toString())).toMatchObject({
      messagesWithTheFaculty: [{ from: 'You', text: word }],
      facultyNotes: [{ text: `Of ${word}` }],
      studyPlans: [{ program: PROGRAM }],
    });
    while (!(await ok(student, 'DELETE', '/api/account')).done);
    expect(tracesOf({ ...student, word }, await everythingStored())).toEqual(
      [],
    );
  });
});
