import 'server-only';
import type { Credential } from '@/lib/features/credentials/schema';
import { verifyCode } from '@/lib/features/credentials/server';
import { readAccounts } from '@/lib/firebase/accounts';
import {
  describeStep,
  formatPages,
  formatTuition,
} from '@/lib/platform/content/program-wording';
import { readContent } from '@/lib/platform/content/read';
import type { Terms } from '@/lib/platform/content/terms';
import type { Actor, Member } from '@/lib/platform/identity/schema';
import { readMembers } from '@/lib/platform/identity/server';
import { routes } from '@/lib/shared/routes';
import { dayIn } from '@/lib/shared/time/day';
import type { Act, Answers, Deed, Enrolment } from './enrolment';
import { ledgerOf } from './ledger';
import { deedsOpenTo, isOutsideRange, type Progress } from './machine';
import { erasedCode, issuedCode } from './store';
import { type Held, progressIn, termsIn } from './terms';

/** One act, as the record shows it. */
export interface Entry {
  id: string;
  at: number;
  title: string;
  by: string;
  message?: string;
  answers?: Answers;
  file?: { name: string; pages: number | null };
  /** Of work that was typed here: its length, and the step that it is for. */
  words?: number;
  step?: string;
  grade?: string;
  warning?: string;
}

export interface EnrolmentRow extends Pick<
  Progress,
  'stage' | 'turn' | 'since' | 'tuition'
> {
  id: string;
  programName: string;
  fullName: string;
  /** The student's account is. */
  suspended: boolean;
}

export interface EnrolmentView extends EnrolmentRow {
  program: string;
  /** The page that describes the program. */
  path: string;
  email: string;
  /** For the faculty, who print and sign it. A student's own are listed apart. */
  credential: Credential | null;
  /** The last one issued was erased, so the faculty may issue another. */
  certificateErased: boolean;
  fee: string;
  /** What is owed, in cents. */
  balance: number;
  /** The student has been admitted, now or before, and so has a transcript. */
  everAdmitted: boolean;
  /** By the church's clock. */
  today: string;
  /** Goes back with a decision, which is refused if the record has moved on. */
  version: number;
  /** What the person who asks may do now. */
  open: Deed['type'][];
  own: boolean;
  steps: {
    id: string;
    title: string;
    description: string;
    state: 'done' | 'next' | 'later';
  }[];
  entries: Entry[];
  /** For its author: the unsent application, or else the last one sent. */
  draft: Answers | null;
}

const TITLES: Record<Deed['type'], string> = {
  applied: 'Application received',
  withdrew: 'Withdrawn',
  'handed-in': 'Work received',
  admitted: 'Admitted',
  declined: 'Not admitted',
  accepted: 'Work accepted',
  returned: 'Revision asked for',
  regraded: 'Grade corrected',
  tuition: 'Tuition marked as',
  issued: 'Certificate issued',
};

const lastAnswers = ({ history }: Enrolment): Answers | undefined =>
  history.findLast((act) => act.type === 'applied')?.answers;

function entryOf(act: Act, { steps }: Terms, by: string): Entry {
  const step =
    'step' in act ? steps.find(({ id }) => id === act.step) : undefined;
  const title =
    TITLES[act.type] +
    (act.type === 'tuition'
      ? ` ${act.tuition}`
      : step
        ? `: ${step.title}`
        : '');
  const entry = { id: act.id, at: act.at, title, by };
  if (act.type === 'applied') return { ...entry, answers: act.answers };
  if (act.type === 'accepted' || act.type === 'returned')
    return {
      ...entry,
      message: act.message,
      grade: act.grade || undefined,
      file: act.file && { name: act.file.name, pages: act.file.pages },
    };
  if (act.type === 'regraded') return { ...entry, grade: act.grade || 'none' };
  if (act.type !== 'handed-in')
    return 'message' in act ? { ...entry, message: act.message } : entry;

  const { name, pages } = act.file;
  const warning =
    step?.pages && pages !== null && isOutsideRange(pages, step)
      ? `This PDF has ${formatPages({ min: pages, max: pages })}, and the program asks for ${formatPages(step.pages)}. It was received all the same.`
      : undefined;
  return {
    ...entry,
    file: { name, pages },
    warning,
    ...(act.typed && { words: act.typed.words, step: act.step }),
  };
}

export function rowOf(
  enrolment: Held,
  people: Map<string, Member>,
): EnrolmentRow {
  const { stage, turn, since, tuition } = progressIn(enrolment);
  const fullName = lastAnswers(enrolment)?.fullName ?? '';
  return {
    id: enrolment.id,
    programName: termsIn(enrolment).name,
    fullName,
    suspended: people.get(enrolment.student)?.status === 'suspended',
    stage,
    turn,
    since,
    tuition,
  };
}

export async function viewOf(
  actor: Actor,
  enrolment: Held,
): Promise<EnrolmentView> {
  const { student, history } = enrolment;
  const [terms, progress] = [termsIn(enrolment), progressIn(enrolment)];
  const own = actor.uid === student;
  const issued = issuedCode(enrolment);
  const [people, accounts, credential, erased, content] = await Promise.all([
    readMembers(history.map(({ by }) => by)),
    own ? null : readAccounts([student]),
    own || !issued ? null : verifyCode(issued),
    erasedCode(enrolment),
    readContent(),
  ]);
  const program = content.programs.find(({ id }) => id === enrolment.program);
  const page = content.pages.find(({ path }) => path === program?.path);
  const offered = program !== undefined && !program.retired;
  return {
    ...rowOf(enrolment, people),
    own,
    credential,
    certificateErased: Boolean(erased),
    program: enrolment.program,
    path: page?.path ?? routes.seminary,
    email: accounts?.get(student)?.email ?? '',
    fee: formatTuition(progress.fee),
    balance: ledgerOf(enrolment).balance,
    everAdmitted: history.some(({ type }) => type === 'admitted'),
    today: dayIn(Date.now(), content.community.timeZone),
    version: history.length,
    open: [
      ...deedsOpenTo(own ? 'student' : 'faculty', progress).filter(
        (deed) => offered || deed !== 'applied',
      ),
      ...(erased && !own ? (['issued'] as const) : []),
    ],
    steps: terms.steps.map((step) => ({
      id: step.id,
      title: describeStep(step),
      description: step.description,
      state: progress.accepted.includes(step.id)
        ? 'done'
        : step === progress.step
          ? 'next'
          : 'later',
    })),
    entries: history.map((act, index) =>
      entryOf(
        act,
        termsIn({ ...enrolment, history: history.slice(0, index) }),
        people.get(act.by)?.displayName ?? 'A former member',
      ),
    ),
    draft: own ? (enrolment.draft ?? lastAnswers(enrolment) ?? null) : null,
  };
}
