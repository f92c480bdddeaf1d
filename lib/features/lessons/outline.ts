import * as z from 'zod';
import type { Terms } from '@/lib/platform/content/terms';
import { LESSON_LIMITS } from './limits';

const entrySchema = z.object({
  kind: z.enum(['lesson', 'work']),
  /** Of the lesson, or of the program's step. */
  id: z.string(),
  title: z.string().catch('Untitled'),
  /** How many days after a class starts it is due. */
  dueDays: z.int().min(0).max(LESSON_LIMITS.dueDays).nullable().catch(null),
  /** Only the faculty can see it. */
  draft: z.boolean().catch(true),
});

export type Entry = z.output<typeof entrySchema>;

/** `outlines/{program}`: its lessons and written work, in order. */
export const outlineSchema = z.object({
  id: z.string(),
  entries: z.array(entrySchema),
});

export const keyOf = ({ kind, id }: Pick<Entry, 'kind' | 'id'>): string =>
  `${kind}-${id}`;

/**
 * The outline as it applies to these steps. They keep their own order, since work is handed in one
 * piece after another, and one that the outline lacks comes last.
 */
export function arrange(entries: Entry[], steps: Terms['steps']): Entry[] {
  const work = steps.map(({ id, title }): Entry => ({
    kind: 'work',
    id,
    title,
    dueDays:
      entries.find((each) => each.kind === 'work' && each.id === id)?.dueDays ??
      null,
    draft: false,
  }));
  const placed = entries.flatMap((entry) => {
    if (entry.kind === 'lesson') return entry;
    return (steps.some(({ id }) => id === entry.id) && work.shift()) || [];
  });
  return [...placed, ...work];
}

/** A new lesson follows the last. The first goes before the written work. */
export function withLesson(entries: Entry[], lesson: Entry): Entry[] {
  const at = entries.findIndex((each) => keyOf(each) === keyOf(lesson));
  if (at >= 0) return entries.with(at, lesson);
  const last = entries.findLastIndex(({ kind }) => kind === 'lesson');
  return entries.toSpliced(last + 1, 0, lesson);
}
