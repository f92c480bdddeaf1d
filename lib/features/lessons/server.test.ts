import { unzipSync } from 'fflate';
import { SHIPPED } from '@/lib/platform/content/content';
import { clearLessons, courseOf, newLesson, ok } from '@/testing/classes';
import { docx, pdfOf } from '@/testing/documents';
import { request } from '@/testing/every-route';
import { atTime } from '@/testing/jobs';
import { newMember, unique } from '@/testing/people';
import { upload } from '@/testing/pictures';
import { refusal } from '@/testing/requests';
import { mp3 } from '@/testing/sounds';
import { storedFiles } from '@/testing/stored';
import {
  decide,
  fileOf,
  historyOf,
  newStudent,
  reach,
  recordOf,
  withdraw,
} from '@/testing/studies';
import { unusedLessonFiles } from './jobs';

const PROGRAM = 'certificate';
const OUTLINE = `/api/lessons/${PROGRAM}`;

let teacher, student;
const enrol = async (stage: Parameters<typeof reach>[0] = 'writing') =>
  reach(stage, teacher, await newStudent(PROGRAM));
const store = (kind: string, bytes: Buffer, as = teacher, id = unique()) =>
  request(
    as,
    'PUT',
    `/api/lesson-files/${PROGRAM}/${kind}/${id}?name=Σοφία.pdf`,
    bytes,
  );
const order = async () =>
  (await ok(teacher, 'GET', OUTLINE)).items.map(({ id }) => id);
const mark = (as, id: string, done = true) =>
  request(as, 'PUT', `/api/studies/${PROGRAM}/lessons/${id}`, { done });

beforeAll(async () => {
  teacher = await newMember({ role: 'faculty' });
  student = await enrol();
});
beforeEach(() => clearLessons(PROGRAM));

describe('a lesson with every kind of reading, and a recording', () => {
  let lesson, pdf, files;
  const [book] = SHIPPED.books.books;
  const text = unique();
  beforeAll(async () => {
    await ok(
      await newMember({ role: 'admin' }),
      'PUT',
      `/api/admin/library/${text}`,
      {
        title: `Sample ${text}`,
        names: [text],
        credit: 'A sample.',
        text: '1. One.\n\n2. Two.\n\n3. Three.',
      },
    );
  });
  beforeEach(async () => {
    pdf = await pdfOf(1);
    files = [
      (await store('reading', pdf)).body.id,
      (await store('recording', mp3(2))).body.id,
    ];
    lesson = await newLesson(teacher, PROGRAM, {
      recording: files[1],
      readings: [
        { kind: 'library', source: `${text} 2` },
        { kind: 'book', source: book.title, note: 'Chapter 1' },
        { kind: 'file', source: files[0] },
        { kind: 'link', source: 'https://example.org/_notes_/one' },
      ],
    });
  });

  test('each passage must be in the library', async () => {
    const source = `${(await ok(teacher, 'GET', lesson.path)).readings[0].title}; Nowhere 3`;
    expect(
      await request(teacher, 'PUT', `${OUTLINE}/bad`, {
        title: 'A',
        readings: [{ kind: 'library', source }],
      }),
    ).toMatchObject(refusal(400, 'no passage “Nowhere 3”'));
  });

  test('is read by its students, its graduates and the faculty', async () => {
    for (const as of [student, await enrol('awarded'), teacher]) {
      expect(await request(as, 'GET', lesson.path)).toMatchObject({
        headers: { 'cache-control': 'private, no-store' },
        body: {
          content: 'Know *yourself*.',
          recording: { seconds: 2 },
          readings: [
            { title: `${text} 2` },
            { title: expect.stringContaining(book.author), note: 'Chapter 1' },
            { title: 'Σοφία.pdf' },
            { href: 'https://example.org/_notes_/one' },
          ],
        },
      });
      expect(await ok(as, 'GET', `${lesson.path}/files/${files[0]}`)).toEqual(
        pdf,
      );
      expect(await ok(as, 'GET', `${lesson.path}/files/${files[1]}`)).toEqual(
        mp3(2),
      );
    }
    const [path] = await storedFiles(`lessonFiles/${PROGRAM}/${files[1]}`);
    expect(await request(student, 'GET', `/media/${path}`)).toMatchObject(
      refusal(404),
    );
  });

  test('is shut to everyone else, and no student can change it', async () => {
    const leaver = await enrol();
    await withdraw(leaver);
    const others = [
      await newMember({ role: 'editor' }),
      await enrol('applied'),
      await reach('writing', teacher),
      leaver,
    ];
    for (const as of [undefined, ...others])
      for (const answer of [
        await request(as, 'GET', lesson.path),
        await request(as, 'GET', `${lesson.path}/files/${files[1]}`),
        await mark(as, lesson.id),
      ])
        expect(answer).toMatchObject(refusal(as ? 403 : 401));
    expect((await courseOf(leaver)).tasks).toEqual([]);

    for (const as of [student, others[0]])
      for (const answer of [
        await request(as, 'GET', OUTLINE),
        await request(as, 'PUT', lesson.path, { title: 'Mine' }),
        await request(as, 'DELETE', lesson.path),
        await request(as, 'PATCH', OUTLINE, { item: lesson.key, before: null }),
        await store('reading', pdf, as),
      ])
        expect(answer).toMatchObject(refusal(403));
  });

  test('keeps its files when an unused one is swept away', async () => {
    const unused = (await store('reading', pdf)).body.id;
    expect(
      await request(student, 'GET', `${lesson.path}/files/${unused}`),
    ).toMatchObject(refusal(404));
    await atTime(Date.now() + 91 * 86_400_000, async () => {
      let page = null;
      do page = await unusedLessonFiles.run(page, null);
      while (page);
    });
    const left = (await storedFiles(`lessonFiles/${PROGRAM}`)).map(
      (path) => path.split('/')[2],
    );
    expect(left.sort()).toEqual(files.sort());
  });
});

test('a draft and its files are the faculty’s alone', async () => {
  const file = (await store('reading', await pdfOf(1))).body.id;
  const { id, path } = await newLesson(teacher, PROGRAM, {
    draft: true,
    readings: [{ kind: 'file', source: file }],
  });
  expect((await ok(teacher, 'GET', path)).draft).toBe(true);
  for (const answer of [
    await request(student, 'GET', path),
    await request(student, 'GET', `${path}/files/${file}`),
    await mark(student, id),
  ])
    expect(answer).toMatchObject(refusal(404));
  expect(JSON.stringify(await courseOf(student))).not.toContain(id);
});

test('the student’s next thing follows the faculty’s order, and their own marks alone', async () => {
  const [a, b] = [
    await newLesson(teacher, PROGRAM),
    await newLesson(teacher, PROGRAM),
  ];
  const next = async (as = student) => (await courseOf(as)).next.id;
  expect(await order()).toEqual([a.id, b.id, 'synopsis']);
  for (let tries = 0; tries < 2; tries++)
    await ok(teacher, 'PATCH', OUTLINE, { item: a.key, before: null });
  expect(await order()).toEqual([b.id, 'synopsis', a.id]);

  await mark(student, b.id);
  expect([await next(), await next(await enrol())]).toEqual(['synopsis', b.id]);
  await mark(student, b.id, false);
  expect(await next()).toBe(b.id);
  await ok(teacher, 'DELETE', b.path);
  expect(await next()).toBe('synopsis');
  expect(await historyOf(student)).toHaveLength(2);
});

test('a retry saves once, a stale edit is refused, and an edit of a deleted lesson brings it back', async () => {
  const { id, path, updatedAt } = await newLesson(teacher, PROGRAM);
  const edit = { title: 'Second', basedOn: updatedAt };
  const saved = await ok(teacher, 'PUT', path, edit);
  expect(await ok(teacher, 'PUT', path, edit)).toEqual(saved);
  expect(
    await request(teacher, 'PUT', path, { ...edit, title: 'Third' }),
  ).toMatchObject(refusal(409, 'was changed'));
  await ok(teacher, 'DELETE', path);
  await ok(teacher, 'PUT', path, { title: 'Third', basedOn: saved.updatedAt });
  expect(await order()).toEqual([id, 'synopsis']);
});

test.each([
  [{ title: ' ' }, 'Title is required'],
  [{ dueDays: 'two' }, 'whole number of days'],
  [{ content: 'a'.repeat(100_001) }, 'at most 100,000'],
  [{ content: '> a\n\n'.repeat(2000) }, 'too many lines'],
  [{ recording: 'gone' }, 'no longer stored'],
  [
    { readings: [{ kind: 'link', source: 'javascript:alert(1)' }] },
    'not a web address',
  ],
  [
    { readings: [{ kind: 'book', source: 'Unwritten' }] },
    'not on the book list',
  ],
  [
    { readings: [{ kind: 'library', source: 'Nowhere 3' }] },
    'no passage “Nowhere 3”',
  ],
  [
    { readings: [{ kind: 'file', source: '../coursework' }] },
    'no longer stored',
  ],
])('a bad lesson is refused in words: %#', async (fields, words) => {
  expect(
    await request(teacher, 'PUT', `${OUTLINE}/bad`, { title: 'A', ...fields }),
  ).toMatchObject(refusal(400, words));
});

test('a lesson keeps its pictures when its author leaves', async () => {
  const author = await newMember({ role: 'faculty' });
  const { url } = (await upload(author, { kind: 'blog' })).body;
  const { path } = await newLesson(author, PROGRAM, {
    content: `![A fish](${url})`,
  });
  await ok(author, 'DELETE', '/api/account');
  const [, kept] = /\((.+)\)/.exec((await ok(student, 'GET', path)).content);
  expect((await request(undefined, 'GET', kept)).status).toBe(200);
});

describe('written work', () => {
  const type = (as, id: string, content: string, step = 'synopsis') =>
    request(as, 'PUT', `/api/studies/${PROGRAM}/writing/${id}`, {
      step,
      content,
    });

  test('can be typed, arrives once, and is read only by its author and the faculty', async () => {
    const writer = await enrol();
    const content = '    3. Γνῶσις is *knowing*.';
    expect(await type(writer, 'first', ' \u200b')).toMatchObject(
      refusal(400, 'Type your work'),
    );
    expect(await type(writer, 'first', content, 'another')).toMatchObject(
      refusal(409),
    );
    for (let tries = 0; tries < 2; tries++)
      expect((await type(writer, 'first', content)).status).toBe(200);
    expect(await type(writer, 'first', 'Other words')).toMatchObject(
      refusal(409, 'first try arrived'),
    );
    expect((await recordOf(teacher, writer)).body).toMatchObject({
      stage: 'reading',
      entries: [{}, {}, { words: 4 }],
    });
    expect(await storedFiles(`coursework/${writer.uid}`)).toHaveLength(1);

    const path = `/api/enrolments/${writer.record}/writing/first`;
    for (const as of [writer, teacher])
      expect(await ok(as, 'GET', path)).toEqual({ content, markdown: true });
    expect(await request(student, 'GET', path)).toMatchObject(refusal(404));
    expect(await type(await enrol('applied'), 'early', content)).toMatchObject(
      refusal(409),
    );
  });

  test('comes back with a grade and a marked-up file, which are the student’s to keep', async () => {
    const writer = await enrol('reading');
    const path = `/api/enrolments/${writer.record}/marked/copy?name=marked.docx`;
    for (const as of [writer, student])
      expect(await request(as, 'PUT', path, docx())).toMatchObject(
        refusal(403),
      );
    expect(
      await request(teacher, 'PUT', path, Buffer.from('Text')),
    ).toMatchObject(refusal(400, 'is not one'));
    const feedback = {
      id: 'marked',
      grade: ' A− ',
      upload: 'copy',
      basedOn: 3,
    };
    expect(await decide(teacher, writer, 'accepted', feedback)).toMatchObject(
      refusal(400, 'did not arrive'),
    );

    const bytes = docx();
    for (let tries = 0; tries < 2; tries++) {
      await ok(teacher, 'PUT', path, bytes);
      expect((await decide(teacher, writer, 'accepted', feedback)).status).toBe(
        200,
      );
    }
    expect((await recordOf(writer, writer)).body.entries.at(-1)).toMatchObject({
      grade: 'A−',
      file: { name: 'marked.docx' },
    });
    expect((await fileOf(writer, writer, 'marked')).body).toEqual(bytes);
    expect(await fileOf(student, writer, 'marked')).toMatchObject(refusal(404));
    expect(
      Object.keys(unzipSync(await ok(writer, 'GET', '/api/account'))).join(),
    ).toContain('marked.docx');
  });
});
