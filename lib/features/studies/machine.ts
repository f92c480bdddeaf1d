import type {
  Program,
  ProgramStep,
} from '@/lib/platform/content/program-schema';
import type { Act, Deed } from './enrolment';

// The whole path from application to certificate, as pure functions of a program and what has been done.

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
  step?: ProgramStep;
  accepted: string[];
  /** Null where the program is free, and before admission. */
  tuition: 'due' | 'paid' | 'waived' | null;
  /** Who is waited for. */
  turn: Side | null;
  /** When the stage began. Handing in again keeps one's place in the queue. */
  since: number;
}

type Course = Pick<Program, 'steps' | 'tuition'>;

const ENROLLED: Stage[] = ['writing', 'reading', 'revising', 'finished'];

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
  // A fee outlasts a withdrawal, so it can still be marked as paid or waived.
  tuition: {
    by: 'faculty',
    from: [...ENROLLED, 'awarded', 'withdrawn', 'applied', 'declined'],
  },
  issued: { by: 'faculty', from: ['finished'], to: 'awarded' },
};

const TURNS: Partial<Record<Stage, Side>> = {
  applied: 'faculty',
  writing: 'student',
  reading: 'faculty',
  revising: 'student',
  finished: 'faculty',
};

export function progressOf(
  { steps, tuition: fee }: Course,
  history: Act[],
): Progress {
  const progress: Progress = {
    stage: 'unsent',
    step: steps[0],
    accepted: [],
    tuition: null,
    turn: null,
    since: 0,
  };
  for (const act of history) {
    if (act.type === 'accepted') progress.accepted.push(act.step);
    if (act.type === 'admitted' && fee !== null) progress.tuition ??= 'due';
    if (act.type === 'tuition') progress.tuition = act.tuition;
    progress.step = steps.find(({ id }) => !progress.accepted.includes(id));

    const next = RULES[act.type].to ?? progress.stage;
    const stage = ENROLLED.includes(next) && !progress.step ? 'finished' : next;
    if (stage !== progress.stage) progress.since = act.at;
    progress.stage = stage;
  }
  return { ...progress, turn: TURNS[progress.stage] ?? null };
}

/** What one side may do now. */
export function deedsOpenTo(
  side: Side,
  { stage, tuition }: Progress,
): Deed['type'][] {
  return (Object.keys(RULES) as Deed['type'][]).filter(
    (type) =>
      RULES[type].by === side &&
      RULES[type].from.includes(stage) &&
      (type !== 'tuition' || tuition !== null),
  );
}

export function isOutsideRange(
  pages: number | null,
  step?: ProgramStep,
): boolean {
  return (
    pages !== null &&
    step?.pages !== undefined &&
    (pages < step.pages.min || pages > step.pages.max)
  );
}
