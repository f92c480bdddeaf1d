import 'server-only';
import { isDeepStrictEqual } from 'node:util';
import { credentials } from '@/lib/features/credentials/records';
import type { DocumentWrite } from '@/lib/firebase/documents';
import { type Actor, hasRole } from '@/lib/platform/identity/schema';
import { requireFaculty } from '@/lib/platform/identity/server';
import { nudge } from '@/lib/platform/nudges/nudge';
import type { Commit } from '@/lib/platform/records/collection';
import type { Sequel } from '@/lib/platform/records/sequel';
import { AppError } from '@/lib/shared/errors';
import { sortKeyOf } from '@/lib/shared/time/sort-key';
import {
  type Act,
  type Answers,
  type Deed,
  type Enrolment,
  enrolmentId,
  enrolmentSchema,
} from './enrolment';
import { applicationNotice, decisionNotice, workNotice } from './jobs';
import { deedsOpenTo } from './machine';
import { enrolments } from './records';
import { type Held, progressIn, unknownProgram, withTerms } from './terms';

/** A Firestore document holds 1 MiB. */
const MOST_BYTES = 900_000;

type Key = Pick<Enrolment, 'program' | 'student'> &
  Partial<Pick<Held, 'first'>>;

/** The code of the last certificate that was issued. */
export const issuedCode = ({ history }: Enrolment): string | undefined =>
  history.findLast((act) => act.type === 'issued')?.code;

/** The same, if that certificate has since been erased. */
export async function erasedCode(enrolment: Enrolment): Promise<string | null> {
  const code = issuedCode(enrolment);
  return code && !(await credentials.has(code)) ? code : null;
}

async function readHeld(id: string): Promise<Held | undefined> {
  const [enrolment] = await withTerms(await enrolments.readMany([id]));
  return enrolment;
}

/** The one gate to an application and its files. Others get the answer that a missing one gives. */
export async function enrolmentFor(actor: Actor, id: string): Promise<Held> {
  const enrolment = await readHeld(id);
  const sent = enrolment && enrolment.history.length > 0;
  if (enrolment?.student === actor.uid || (sent && hasRole(actor, 'faculty')))
    return enrolment;
  throw new AppError('not-found', 'There is no such application.');
}

/** The same for what only a teacher does, and never to their own record. */
export async function enrolmentToJudge(
  actor: Actor,
  id: string,
): Promise<Held> {
  requireFaculty(actor);
  const enrolment = await enrolmentFor(actor, id);
  if (enrolment.student === actor.uid)
    throw new AppError(
      'forbidden',
      'Nobody judges their own application or work.',
    );
  return enrolment;
}

export function requireOpen(
  actor: Actor,
  enrolment: Held,
  type: Deed['type'],
): void {
  const side = actor.uid === enrolment.student ? 'student' : 'faculty';
  if (deedsOpenTo(side, progressIn(enrolment)).includes(type)) return;
  const cause =
    type === 'applied'
      ? 'You have applied for this program already.'
      : 'That cannot be done at this stage.';
  throw new AppError('conflict', cause);
}

interface Step {
  deed: Deed;
  /** Written with the act or not at all. */
  also?: DocumentWrite[];
  sequels?: Sequel[];
  /** It replaces a certificate that was erased, which the history cannot know. */
  again?: boolean;
}

/** What a request says of its act. */
type Sent = Pick<Act, 'id' | 'type'> & Record<string, unknown>;

/** A retry whose words were edited must not pass for saved. */
function requireSame(earlier: Act, sent: Sent): void {
  const same = Object.entries(earlier).every(
    ([field, value]) =>
      !(field in sent) || isDeepStrictEqual(value, sent[field]),
  );
  if (!same)
    throw new AppError(
      'conflict',
      'Your first try arrived after all, so these changes were not saved.',
    );
}

function noticeOf({ type }: Deed, before: Enrolment): Sequel[] {
  const { program, student, history } = before;
  const place = { program, index: history.length };
  if (type === 'withdrew') return [];
  if (type === 'applied')
    return [applicationNotice.tell(place, { about: student })];
  if (type === 'handed-in') return [workNotice.tell(place, { about: student })];
  return [decisionNotice.tell(place, { to: student })];
}

/** Adds one act, if the state machine allows it.  */
export async function addAct(
  actor: Actor,
  key: Key,
  sent: Sent,
  decide: (before: Held) => Step,
): Promise<void> {
  const { program, student } = key;
  const id = enrolmentId(program, student);
  // Where there is no record, the only act allowed is an application, which brings its terms.
  const first =
    key.first ?? (await readHeld(id))?.first ?? unknownProgram(program);

  function writes(stored: unknown): Commit {
    const { data: record } = enrolmentSchema.safeParse({
      ...Object(stored),
      id,
      program,
      student,
    });
    if (!record)
      throw new AppError(
        'conflict',
        'This record is damaged, so nothing was changed. Please write to us.',
      );
    const before = { ...record, first };
    const earlier = before.history.find(
      (act) => act.id === sent.id && act.by === actor.uid,
    );

    if (earlier) {
      requireSame(earlier, sent);
      return { writes: [] };
    }

    const { deed, also = [], sequels = [], again } = decide(before);
    if (!again) requireOpen(actor, before, deed.type);
    const at = Date.now();
    const history = [
      ...before.history,
      { ...deed, id: sent.id, by: actor.uid, at },
    ];
    if (Buffer.byteLength(JSON.stringify(history)) > MOST_BYTES)
      throw new AppError(
        'too-large',
        'This record is full. Please write to us.',
      );
    const { turn, since } = progressIn({ ...before, history });
    const queueKey = turn === 'faculty' ? sortKeyOf(since, id) : null;
    return {
      sequels: [...sequels, ...noticeOf(deed, before)],
      writes: [
        ...also,
        enrolments.merging(id, {
          program,
          student,
          history,
          // Not null: the built-in Firestore cannot merge a later draft into that.
          draft: {} as Answers,
          queueKey,
          sortKey: sortKeyOf(at, id),
        }),
      ],
    };
  }

  await enrolments.transact(id, writes);
  await nudge(student);
}
