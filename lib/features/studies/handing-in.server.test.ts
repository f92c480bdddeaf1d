import { LIMITS } from '@/lib/shared/limits';
import { newAdmin } from '@/testing/administration';
import { docx, openDocument, pdfOf } from '@/testing/documents';
import { changeFact, clearEdits } from '@/testing/facts';
import { newMember } from '@/testing/people';
import { refusal } from '@/testing/requests';
import { storedFiles } from '@/testing/stored';
import {
  decide,
  fileOf,
  handIn,
  historyOf,
  newStudent,
  reach,
  recordOf,
} from '@/testing/studies';

let teacher;
beforeAll(async () => (teacher = await newMember({ role: 'faculty' })));

const filesOf = ({ uid }) => storedFiles(`coursework/${uid}`);
const seenBy = async (student) => (await recordOf(student, student)).body;

test('every attempt is kept with its feedback, and a PDF of the wrong length is only warned of', async () => {
  const student = await reach('writing', teacher);
  const [short, right] = [await pdfOf(5), await pdfOf(6)];
  await handIn(student, { id: 'short', name: 'C:\\Σύνοψις.pdf', bytes: short });
  await decide(teacher, student, 'returned', { message: 'Say more.' });
  await handIn(student, { id: 'right', name: 'Σύνοψις.pdf', bytes: right });

  const { stage, entries } = await seenBy(student);
  expect(stage).toBe('reading');
  expect(entries.slice(2)).toMatchObject([
    {
      file: { name: 'Σύνοψις.pdf', pages: 5 },
      warning: expect.stringContaining(
        'has 5 pages, and the program asks for 6–9 pages',
      ),
    },
    { message: 'Say more.' },
    { file: { name: 'Σύνοψις.pdf', pages: 6 } },
  ]);
  expect(entries[4].warning).toBeUndefined();
  expect((await fileOf(teacher, student, 'short')).body).toEqual(short);
  expect(await fileOf(student, student, 'right')).toMatchObject({
    body: right,
    headers: {
      'content-type': 'application/pdf',
      'content-disposition': 'attachment',
      'cache-control': 'private, no-store',
    },
  });
});

test('a refused file leaves nothing behind, and its sender can try again', async () => {
  const student = await reach('writing', teacher);
  const broken = new ReadableStream({
    pull: (stream) => stream.error(new Error('reset')),
  });
  for (const [bytes, status, cause] of [
    [Buffer.alloc(0), 400, 'empty'],
    [Buffer.alloc(LIMITS.fileBytes + 1), 413, 'The limit is 25 MB'],
    [Buffer.alloc(LIMITS.fileBytes), 400, 'but is not one'],
    [docx().subarray(0, 300), 400, 'damaged or cut off'],
    [broken, 400, 'The request was cut off'],
    [openDocument(), 400, 'Give it the ending .odt'],
  ])
    expect(await handIn(student, { id: 'same', bytes })).toMatchObject(
      refusal(status, cause),
    );
  expect(await filesOf(student)).toEqual([]);
  expect((await seenBy(student)).stage).toBe('writing');
  expect((await handIn(student, { id: 'same' })).status).toBe(200);
});

test('a retry adds nothing, and cannot swap the file', async () => {
  const student = await reach('writing', teacher);
  const upload = { id: 'once', bytes: docx() };
  expect(
    await Promise.all([handIn(student, upload), handIn(student, upload)]),
  ).toMatchObject([{ status: 200 }, { status: 200 }]);
  await handIn(student, {
    id: 'once',
    name: 'other.odt',
    bytes: openDocument(),
  });
  expect(await historyOf(student)).toHaveLength(3);
  expect(await filesOf(student)).toHaveLength(1);
  expect((await fileOf(teacher, student, 'once')).body).toEqual(upload.bytes);
});

test('no work is taken before admission', async () => {
  const student = await newStudent();
  expect(await handIn(student)).toMatchObject(refusal(404));
  await reach('applied', teacher, student);
  expect(await handIn(student)).toMatchObject(refusal(409, 'at this stage'));
  expect(await filesOf(student)).toEqual([]);
});

describe('a program of several steps', () => {
  const step = (id) => ({ id, title: id, description: id });
  afterEach(clearEdits);
  async function offer(id, ...steps) {
    await changeFact(await newAdmin(), 'programs', (programs) =>
      programs.push({ ...programs[0], id, name: id, steps: steps.map(step) }),
    );
    return newStudent(id);
  }

  test('a correction that arrives after its step was accepted is not taken for the next', async () => {
    const student = await reach(
      'reading',
      teacher,
      await offer('two-steps', 'proposal', 'thesis'),
    );
    const slow = new ReadableStream(
      {
        async pull(stream) {
          await decide(teacher, student, 'accepted');
          stream.enqueue(docx());
          stream.close();
        },
      },
      { highWaterMark: 0 },
    );
    expect(await handIn(student, { bytes: slow })).toMatchObject(
      refusal(409, 'was accepted while'),
    );
    expect(await filesOf(student)).toHaveLength(1);
    expect(await seenBy(student)).toMatchObject({
      stage: 'writing',
      steps: [{ state: 'done' }, { state: 'next' }],
    });
    expect(await decide(teacher, student, 'issued')).toMatchObject(
      refusal(409),
    );

    await handIn(student);
    await decide(teacher, student, 'accepted');
    expect((await seenBy(student)).stage).toBe('finished');
  });
});
