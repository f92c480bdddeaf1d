import 'server-only';
import type * as z from 'zod';
import type { Credential } from '@/lib/features/credentials/schema';
import { credentialsOf } from '@/lib/features/credentials/server';
import { type Actor, hasRole } from '@/lib/platform/identity/schema';
import { readMembers, requireFaculty } from '@/lib/platform/identity/server';
import type { Paged } from '@/lib/shared/paging';
import { enrolments } from './records';
import type { enrolmentQuerySchema } from './schema';
import { type Held, progressIn, withTerms } from './terms';
import { type EnrolmentRow, type EnrolmentView, rowOf, viewOf } from './view';

/** A student has one record for each program. */
const MOST_PROGRAMS = 50;

export interface Studies {
  enrolments: EnrolmentView[];
  credentials: Credential[];
}

export async function enrolmentsOf({
  uid,
}: Pick<Actor, 'uid'>): Promise<Held[]> {
  const query = { student: uid, limit: MOST_PROGRAMS };
  return withTerms((await enrolments.page('of', query)).items);
}

export async function ownStudies(actor: Actor): Promise<Studies> {
  const [records, credentials] = await Promise.all([
    enrolmentsOf(actor),
    credentialsOf(actor.uid),
  ]);
  const views = await Promise.all(
    records.map((record) => viewOf(actor, record)),
  );
  return {
    enrolments: views.sort((a, b) => b.since - a.since),
    credentials,
  };
}

type Query = z.output<typeof enrolmentQuerySchema>;

/** The queue is oldest first. A teacher's own records are left out, since they are not theirs to judge. */
async function recordsFor(
  actor: Actor,
  { show, after }: Query,
): Promise<Paged<Held>> {
  requireFaculty(actor);
  const { items, next } = await enrolments.page(show, { after });
  return {
    items: (await withTerms(items))
      .filter(({ student }) => student !== actor.uid)
      // Under the first release, a step added to a program handed the turn back without any write.
      .filter((each) => show === 'all' || progressIn(each).turn === 'faculty'),
    next,
  };
}

export async function facultyPage(
  actor: Actor,
  query: Query,
): Promise<Paged<EnrolmentRow>> {
  const { items, next } = await recordsFor(actor, query);
  const people = await readMembers(items.map(({ student }) => student));
  return { items: items.map((each) => rowOf(each, people)), next };
}

export async function seminaryTurns(
  actor: Actor,
): Promise<{ studies: number; faculty: number }> {
  const [own, queue] = await Promise.all([
    enrolmentsOf(actor),
    hasRole(actor, 'faculty') ? recordsFor(actor, { show: 'queue' }) : null,
  ]);
  return {
    studies: own.filter((record) => progressIn(record).turn === 'student')
      .length,
    faculty: queue?.items.length ?? 0,
  };
}
