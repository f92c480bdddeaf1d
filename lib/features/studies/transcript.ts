import 'server-only';
import type { Paper, Transcript } from '@/lib/features/credentials/paper';
import { issuePaper } from '@/lib/features/credentials/papers';
import { credentialsOf } from '@/lib/features/credentials/server';
import { currentContent } from '@/lib/platform/content/read';
import type { Actor } from '@/lib/platform/identity/schema';
import { AppError } from '@/lib/shared/errors';
import { dayIn } from '@/lib/shared/time/day';
import { enrolmentsOf } from './lists';
import { enrolmentFor } from './store';
import { type Held, progressIn, termsIn } from './terms';

interface Studied {
  since: number;
  /** The name under which the faculty last admitted them, and when. */
  named: { name: string; at: number };
  program: Transcript['programs'][number];
}

/** Nothing for a program to which they were never admitted. Each field is picked, so no feedback can slip in. */
function studied(enrolment: Held, zone: string): Studied[] {
  const { history } = enrolment;
  const upTo = (end: number): Held => ({
    ...enrolment,
    history: history.slice(0, end),
  });
  const last = history.findLastIndex(({ type }) => type === 'admitted');
  const admission = history.find(({ type }) => type === 'admitted');
  if (!admission) return [];

  // An application made since leaving has not been answered, so its name and terms do not count.
  const left = history.findIndex(
    ({ type }, index) => index > last && type === 'withdrew',
  );
  const enrolled = upTo(left < 0 ? history.length : left);
  const { name, steps } = termsIn(enrolled);
  const { accepted, step: next } = progressIn(enrolled);
  const passes = enrolled.history.flatMap((act, index) =>
    act.type === 'accepted' ? { ...act, terms: termsIn(upTo(index)) } : [],
  );
  const corrected = new Map(
    history.flatMap((act) =>
      act.type === 'regraded' ? [[act.step, act.grade]] : [],
    ),
  );
  const ended = next ? history[left] : passes.at(-1);
  const applied = enrolled.history.findLast((act) => act.type === 'applied');
  const program: Studied['program'] = {
    name,
    admitted: dayIn(admission.at, zone),
    status: next ? (ended ? 'withdrawn' : 'studying') : 'completed',
    ended: ended ? dayIn(ended.at, zone) : null,
    work: [
      ...passes.map(({ step, terms, at, grade = '' }) => ({
        title:
          terms.steps.find(({ id }) => id === step)?.title ?? 'Written work',
        accepted: dayIn(at, zone),
        grade: corrected.get(step) ?? grade,
      })),
      ...steps
        .filter(({ id }) => !accepted.includes(id))
        .map(({ title }) => ({ title, accepted: null, grade: '' })),
    ],
  };
  const named = {
    name: applied?.answers.fullName ?? '',
    at: history[last]?.at ?? 0,
  };
  return [{ since: admission.at, named, program }];
}

/** One's own, or that of the student of an enrolment which one may read. It covers all their programs. */
export async function issueTranscript(
  actor: Actor,
  enrolment?: string,
): Promise<Paper> {
  const uid = enrolment
    ? (await enrolmentFor(actor, enrolment)).student
    : actor.uid;
  const [records, held, content] = await Promise.all([
    enrolmentsOf({ uid }),
    credentialsOf(uid),
    currentContent(),
  ]);
  const studies = records
    .flatMap((each) => studied(each, content.community.timeZone))
    .sort((a, b) => a.since - b.since);
  const awards = held
    .filter(({ kind, revokedAt }) => kind === 'award' && revokedAt === null)
    .sort((a, b) => a.date.localeCompare(b.date));
  // Only a name that the faculty have seen: a student can change their display name at will.
  const holder =
    awards.at(-1)?.holder ??
    studies.toSorted((a, b) => a.named.at - b.named.at).at(-1)?.named.name;
  if (holder === undefined)
    throw new AppError(
      'not-found',
      'There is no transcript until a student has been admitted to a program.',
    );
  const says: Transcript = {
    kind: 'transcript',
    holder,
    programs: studies.map(({ program }) => program),
    awards: awards.map(({ code, award, date, selfIssued = false }) => ({
      code: code.replaceAll('-', ''),
      award,
      date,
      selfIssued,
    })),
  };
  return issuePaper(actor, { says, holderUid: uid, cleric: null }, content);
}
