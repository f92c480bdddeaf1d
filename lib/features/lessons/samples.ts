import 'server-only';
import type { Actor } from '@/lib/platform/identity/schema';
import type { Entry } from './outline';
import { lessons, outlines } from './records';
import { lessonKey } from './schema';
import { deleteLesson } from './writing';

const PROGRAM = 'foundations';
/** No save gives a lesson this version. */
const UNTOUCHED = 1;

const SAMPLES = [
  {
    id: 'sample-reading',
    title: 'Sample lesson: how to read an ancient text',
    dueDays: 7,
    content:
      'This is a sample. The faculty write lessons under **Faculty**, then **Lessons**.\n\n## Read it three times\n\n1. Once straight through, without stopping.\n2. Once slowly, marking what puzzles you.\n3. Once aloud, as its first hearers met it.',
  },
  {
    id: 'sample-synopsis',
    title: 'Sample lesson: how to write a synopsis',
    dueDays: 14,
    content:
      'This is a sample. A lesson can also carry readings and a recording.\n\nSay what the text says before you say what you think of it. Quote little, and give the place of each quotation.',
  },
];

/** For an empty local site. */
export async function addSampleLessons(): Promise<void> {
  for (const { id, content } of SAMPLES)
    await lessons.merge(lessonKey(PROGRAM, id), {
      content,
      markdown: true,
      readings: [],
      recording: null,
      updatedAt: UNTOUCHED,
    });
  await outlines.merge(PROGRAM, {
    entries: SAMPLES.map(({ content, ...entry }): Entry => ({
      ...entry,
      kind: 'lesson',
      draft: false,
    })),
  });
}

/** What removes those that nobody has rewritten, or null if there are none. */
export async function sampleLessonsRemoval(
  actor: Actor,
): Promise<(() => Promise<void>) | null> {
  const stored = await lessons.readMany(
    SAMPLES.map(({ id }) => lessonKey(PROGRAM, id)),
  );
  const untouched = SAMPLES.filter(({ id }) =>
    stored.some(
      (each) =>
        each.id === lessonKey(PROGRAM, id) && each.updatedAt === UNTOUCHED,
    ),
  );
  if (untouched.length === 0) return null;
  return async () => {
    for (const { id } of untouched) await deleteLesson(actor, PROGRAM, id);
  };
}
