import 'server-only';
import { isDeepStrictEqual } from 'node:util';
import { withPicturesKept } from '@/lib/features/pages/pictures';
import { logLine } from '@/lib/platform/audit/server';
import type { Program } from '@/lib/platform/content/program-schema';
import { currentContent } from '@/lib/platform/content/read';
import type { Actor } from '@/lib/platform/identity/schema';
import { requireFaculty } from '@/lib/platform/identity/server';
import type { Commit } from '@/lib/platform/records/collection';
import { AppError, found } from '@/lib/shared/errors';
import type { Paged } from '@/lib/shared/paging';
import { fileFacts } from './files';
import { LESSON_LIMITS } from './limits';
import {
  arrange,
  type Entry,
  keyOf,
  outlineSchema,
  withLesson,
} from './outline';
import { entriesOf, NO_LESSON } from './reading';
import { findReadings } from './readings';
import { lessons, outlines } from './records';
import { lessonKey, type LessonSave, type OutlineChange } from './schema';

export async function programToTeach(
  actor: Actor,
  id: string,
): Promise<Program> {
  requireFaculty(actor);
  const { programs } = await currentContent();
  return found(
    programs.find((program) => program.id === id),
    'There is no such program.',
  );
}

/** All in one page, drafts included. */
export async function outlineFor(
  actor: Actor,
  program: string,
  only?: string,
): Promise<Paged<Entry>> {
  const { steps } = await programToTeach(actor, program);
  const items = arrange(await entriesOf(program), steps);
  return { items: items.filter(({ id }) => !only || id === only), next: null };
}

/** `decide` gives null to leave it. */
function changeOutline(
  { id, steps }: Program,
  decide: (entries: Entry[]) => (Partial<Commit> & { entries: Entry[] }) | null,
): Promise<void> {
  return outlines.transact(id, (stored) => {
    const { data } = outlineSchema.safeParse({
      entries: [],
      ...Object(stored),
      id,
    });
    if (!data)
      throw new AppError(
        'conflict',
        'This program’s list of lessons is damaged, so nothing was changed.',
      );
    const change = decide(arrange(data.entries, steps));
    if (!change) return { writes: [] };
    const { entries, writes = [], sequels } = change;
    return { writes: [...writes, outlines.merging(id, { entries })], sequels };
  });
}

export async function saveLesson(
  actor: Actor,
  programId: string,
  id: string,
  { basedOn, title, dueDays, draft, ...sent }: LessonSave,
): Promise<{ updatedAt: number }> {
  const program = await programToTeach(actor, programId);
  const key = lessonKey(programId, id);
  const entry: Entry = { kind: 'lesson', id, title, dueDays, draft };
  const content = await withPicturesKept(sent.content);
  const recording = sent.recording
    ? await fileFacts(programId, sent.recording)
    : null;
  if (sent.recording && !recording?.seconds)
    throw new AppError(
      'invalid',
      'The recording is no longer stored. Remove it, and choose it again.',
    );

  return lessons.locked(key, async () => {
    const before = await lessons.read(key);
    const readings = await findReadings(
      sent.readings,
      before?.readings ?? [],
      programId,
      await currentContent(),
    );
    const fields = { content, markdown: sent.markdown, readings, recording };
    let updatedAt = before?.updatedAt ?? 0;
    await changeOutline(program, (entries) => {
      // A retry of a save that landed.
      if (
        isDeepStrictEqual(before, { ...before, ...fields }) &&
        entries.some((each) => isDeepStrictEqual(each, entry))
      )
        return null;
      // One that was deleted meanwhile comes back, so that what was typed is not lost.
      if (before && basedOn !== before.updatedAt)
        throw new AppError(
          'conflict',
          'This lesson was changed while you were editing it. Close this and open it again. What you typed is kept.',
        );
      const after = withLesson(entries, entry);
      if (
        after.filter(({ kind }) => kind === 'lesson').length >
        LESSON_LIMITS.lessons
      )
        throw new AppError(
          'conflict',
          `A program can have ${LESSON_LIMITS.lessons} lessons.`,
        );
      updatedAt = Math.max(Date.now(), updatedAt + 1);
      return {
        entries: after,
        writes: [lessons.merging(key, { ...fields, updatedAt })],
        sequels: [
          logLine(
            actor,
            `${before ? 'changed' : 'wrote'} the lesson “${title}”`,
          ),
        ],
      };
    });
    return { updatedAt };
  });
}

export async function deleteLesson(
  actor: Actor,
  programId: string,
  id: string,
): Promise<void> {
  const program = await programToTeach(actor, programId);
  const key = lessonKey(programId, id);
  await lessons.locked(key, () =>
    changeOutline(program, (entries) => {
      const entry = entries.find(
        (each) => each.kind === 'lesson' && each.id === id,
      );
      if (!entry) return null;
      return {
        entries: entries.filter((each) => each !== entry),
        writes: [{ collection: lessons.name, id: key, how: 'delete' }],
        sequels: [logLine(actor, `deleted the lesson “${entry.title}”`)],
      };
    }),
  );
}

/** Moves a lesson, or sets when written work is due. Either is safe to repeat. */
export async function changeItem(
  actor: Actor,
  programId: string,
  { item, before, dueDays }: OutlineChange,
): Promise<void> {
  await changeOutline(await programToTeach(actor, programId), (entries) => {
    const at = entries.findIndex((each) => keyOf(each) === item);
    const entry = found(entries[at], NO_LESSON);
    if (entry.kind === 'work' && dueDays !== undefined)
      return { entries: entries.with(at, { ...entry, dueDays }) };
    if (entry.kind === 'work' || before === undefined)
      throw new AppError(
        'invalid',
        'Give a lesson’s place, or the due date of written work.',
      );
    const others = entries.toSpliced(at, 1);
    const place =
      before === null
        ? others.length
        : others.findIndex((each) => keyOf(each) === before);
    if (place < 0) throw new AppError('not-found', NO_LESSON);
    return { entries: others.toSpliced(place, 0, entry) };
  });
}
