import { AppError } from '@/lib/shared/errors';
import { type Content, named, strayPrograms } from './content';
import type { Program } from './program-schema';
import { describeTuition } from './program-wording';

/** Those that take applications. Every public list is of these. */
export const offeredIn = ({ programs }: Pick<Content, 'programs'>): Program[] =>
  programs.filter(({ retired }) => !retired);

/** The programs of study, as against the two ways into the clergy. */
export const coursesIn = (content: Content): Program[] =>
  offeredIn(content).filter(({ kind }) => kind !== 'orders');

export function programById(content: Content, id: string): Program | undefined {
  return named(
    content,
    content.programs.find((program) => program.id === id),
    `content/programs.ts has no program "${id}"`,
  );
}

/** For `saveEdit`. Records and pages name a program, so it is retired and never deleted. */
export function checkPrograms(after: Content, before: Content): void {
  for (const { id, name } of before.programs)
    if (!after.programs.some((program) => program.id === id))
      throw new AppError(
        'invalid',
        `“${name}” cannot be deleted, since students’ records may name it. Retire it instead.`,
      );
  for (const stray of strayPrograms(after)) {
    const message = `“${stray.name}” needs a page that visitors can read, and there is none at ${stray.path}.`;
    throw new AppError('invalid', message, {
      [`${after.programs.indexOf(stray)}.path`]: message,
    });
  }
}

export const tuitionStatement = ({ seminary, programs }: Content): string =>
  describeTuition(seminary.tuition, offeredIn({ programs }));
