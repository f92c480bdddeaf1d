import type { Terms } from '@/lib/platform/content/terms';
import type { Act, Deed } from './enrolment';
import { ledgerOf, type Tuition } from './ledger';
import type { LedgerEntry } from './ledger-entry';

// The whole path from application to certificate, as pure functions of its terms and what has been done.

type Step = Terms['steps'][number];

export type Stage =
  | 'unsent'
  | 'applied'
  | 'declined'
  | 'withdrawn'
  | 'writing'
  | 'reading'
  | 'revising'
  | 'finished'
  | 'awarded';

export type Side = 'student' | 'faculty';

export interface Progress {
  stage: Stage;
  /** The piece of work that is next, if any is left. */
  step?: Step;
  accepted: string[];
  /** Null where the program is free, and before admission. */
  tuition: Tuition | null;
  /** The amount that `tuition` speaks of, or that admission will bring. */
  fee: number | null;
  /** Who is waited for. */
  turn: Side | null;
  /** When the stage began. Handing in again keeps one's place in the queue. */
  since: number;
}

type Course = Pick<Terms, 'steps' | 'tuition'>;

const ENROLLED: Stage[] = ['writing', 'reading', 'revising', 'finished'];

const SENT: Stage[] = [
  ...ENROLLED,
  'awarded',
  'withdrawn',
  'applied',
  'declined',
];

/** Who may do each deed, in which stages, and the stage that follows. */
const RULES: Record<Deed['type'], { by: Side; from: Stage[]; to?: Stage }> = {
  applied: {
    by: 'student',
    from: ['unsent', 'declined', 'withdrawn'],
    to: 'applied',
  },
  withdrew: { by: 'student', from: ['applied', ...ENROLLED], to: 'withdrawn' },
  'handed-in': {
    by: 'student',
    from: ['writing', 'reading', 'revising'],
    to: 'reading',
  },
  admitted: { by: 'faculty', from: ['applied'], to: 'writing' },
  declined: { by: 'faculty', from: ['applied'], to: 'declined' },
  accepted: { by: 'faculty', from: ['reading'], to: 'writing' },
  returned: { by: 'faculty', from: ['reading'], to: 'revising' },
  // A fee and a grade outlast a withdrawal.
  tuition: { by: 'faculty', from: SENT },
  regraded: { by: 'faculty', from: SENT },
  issued: { by: 'faculty', from: ['finished'], to: 'awarded' },
};

const TURNS: Partial<Record<Stage, Side>> = {
  applied: 'faculty',
  writing: 'student',
  reading: 'faculty',
  revising: 'student',
  finished: 'faculty',
};

/**
 * Each application brings its own terms, and `first` serves until one does. Someone who returns keeps
 * the work that was accepted, and is not charged again once a fee has been paid or waived.
 */
export function progressOf(
  first: Course,
  history: Act[],
  ledger?: LedgerEntry[],
): Progress {
  let terms = first;
  const progress: Omit<Progress, 'tuition' | 'fee'> = {
    stage: 'unsent',
    step: terms.steps[0],
    accepted: [],
    turn: null,
    since: 0,
  };
  for (const act of history) {
    if (act.type === 'accepted') progress.accepted.push(act.step);
    if (act.type === 'applied') terms = act.terms ?? terms;
    progress.step = terms.steps.find(
      ({ id }) => !progress.accepted.includes(id),
    );

    const next = RULES[act.type].to ?? progress.stage;
    const stage = ENROLLED.includes(next) && !progress.step ? 'finished' : next;
    if (stage !== progress.stage) progress.since = act.at;
    progress.stage = stage;
  }
  const { tuition, fees } = ledgerOf({ first, history, ledger });
  const fee = tuition ? fees / 100 : terms.tuition;
  return { ...progress, tuition, fee, turn: TURNS[progress.stage] ?? null };
}

/** What one side may do now. */
export function deedsOpenTo(
  side: Side,
  { stage, tuition, accepted }: Progress,
): Deed['type'][] {
  return (Object.keys(RULES) as Deed['type'][]).filter(
    (type) =>
      RULES[type].by === side &&
      RULES[type].from.includes(stage) &&
      (type !== 'tuition' || tuition !== null) &&
      (type !== 'regraded' || accepted.length > 0),
  );
}

export function isOutsideRange(pages: number | null, step?: Step): boolean {
  return (
    pages !== null &&
    step?.pages !== undefined &&
    (pages < step.pages.min || pages > step.pages.max)
  );
}
