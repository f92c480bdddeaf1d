import { programs as data } from '@/content/programs';
import { checkContent } from './check';
import { type Program, programsSchema } from './program-schema';
import { describeTuition } from './program-wording';
import { seminary } from './seminary';

export const programs: Program[] = checkContent(
  'content/programs.ts',
  programsSchema,
  data,
);

/** The programs of study, as against the two ways into the clergy. */
export const courses: Program[] = programs.filter(
  ({ kind }) => kind !== 'orders',
);

export function programById(id: string): Program {
  const found = programs.find((program) => program.id === id);
  if (!found) throw new Error(`content/programs.ts has no program "${id}"`);
  return found;
}

/** The programs that a page describes. */
export function programsAt(path: string): Program[] {
  return programs.filter((program) => program.path === path);
}

export const degreeStatement: string = seminary.degreeStatement;

export const tuitionStatement: string = describeTuition(
  seminary.tuition.opening,
  programs,
);
