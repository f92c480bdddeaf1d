import 'server-only';
import type { Content } from '@/lib/platform/content/content';
import { markOf } from '@/lib/platform/content/original';
import type { Program } from '@/lib/platform/content/program-schema';
import { readContent } from '@/lib/platform/content/read';
import { pinReleasedTerms } from '@/lib/platform/content/released';
import type { Released } from '@/lib/platform/content/released-records';
import { type Terms, termsOf } from '@/lib/platform/content/terms';
import type { Act, Enrolment } from './enrolment';
import { type Progress, progressOf } from './machine';

/** An enrolment with all that its stage depends on. */
export interface Held extends Enrolment {
  /** They serve until an application brings its own. */
  first: Terms;
}

/** An application names what its page showed, and is refused if the program has changed since. */
export const markOfTerms = (program: Program): string =>
  markOf(termsOf(program));

const ownTerms = (act?: Act): Terms | undefined =>
  act?.type === 'applied' ? act.terms : undefined;

/** A record outlives the program's removal from `content/`. */
export const unknownProgram = (id: string): Terms => ({
  kind: 'course',
  name: id,
  award: id,
  tuition: null,
  steps: [{ id: 'work', title: 'Written work', description: '' }],
});

/** It reads no more for a page of records than for one. */
export function withTerms(records: Enrolment[]): Promise<Held[]> {
  let content: Promise<Content> | undefined;
  let released: Promise<Released> | undefined;
  async function firstTerms({
    program,
    history: [application],
  }: Enrolment): Promise<Terms> {
    const own = ownTerms(application);
    if (own) return own;
    // A draft has agreed to nothing yet, so it follows the program.
    const { programs }: Pick<Released, 'programs'> = await (application
      ? (released ??= pinReleasedTerms())
      : (content ??= readContent()));
    return programs.find(({ id }) => id === program) ?? unknownProgram(program);
  }
  return Promise.all(
    records.map(async (each) => ({ ...each, first: await firstTerms(each) })),
  );
}

/** Those of the last application. */
export const termsIn = ({ first, history }: Held): Terms =>
  history.map(ownTerms).findLast(Boolean) ?? first;

export const progressIn = ({ first, history, ledger }: Held): Progress =>
  progressOf(first, history, ledger);
