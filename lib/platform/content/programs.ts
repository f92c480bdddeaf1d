import { type Content, named } from './content';
import type { Program } from './program-schema';
import { describeTuition } from './program-wording';

/** The programs of study, as against the two ways into the clergy. */
export const coursesIn = ({ programs }: Content): Program[] =>
  programs.filter(({ kind }) => kind !== 'orders');

export function programById(content: Content, id: string): Program | undefined {
  return named(
    content,
    content.programs.find((program) => program.id === id),
    `content/programs.ts has no program "${id}"`,
  );
}

export const tuitionStatement = ({ seminary, programs }: Content): string =>
  describeTuition(seminary.tuition.opening, programs);
