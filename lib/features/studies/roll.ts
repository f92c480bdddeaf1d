import 'server-only';
import type { Actor } from '@/lib/platform/identity/schema';
import type { Enrolment } from './enrolment';
import { enrolmentsOf } from './lists';
import type { Stage } from './machine';
import { enrolments } from './records';
import { type Held, withTerms } from './terms';

/** Graduates and those who withdrew count towards it. */
export const MOST_ON_ROLL = 2_000;

/** They have work to do, or to have read. */
export const isStudying = (stage: Stage): boolean =>
  ['writing', 'reading', 'revising'].includes(stage);

/** Graduates keep their lessons and their class. */
export const isAdmitted = (stage: Stage): boolean =>
  isStudying(stage) || stage === 'finished' || stage === 'awarded';

export const nameIn = ({ history }: Enrolment): string =>
  history.findLast((act) => act.type === 'applied')?.answers.fullName ?? '';

/** Everyone who has applied, last changed first. The caller checks who may. */
export async function wholeRoll(): Promise<{ roll: Held[]; more: boolean }> {
  const { items, next } = await enrolments.page('all', { limit: MOST_ON_ROLL });
  return { roll: await withTerms(items), more: next !== null };
}

export const readRoll = async (ids: string[]): Promise<Held[]> =>
  withTerms(await enrolments.readMany(ids));

export const hasApplied = async (member: Actor): Promise<boolean> =>
  (await enrolmentsOf(member)).some(({ history }) => history.length > 0);
