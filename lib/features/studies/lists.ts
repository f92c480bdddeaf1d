import 'server-only';
import type * as z from 'zod';
import type { Credential } from '@/lib/features/credentials/schema';
import { credentialsOf } from '@/lib/features/credentials/server';
import { queryDocuments, queryPage } from '@/lib/firebase/documents';
import { type Actor, hasRole } from '@/lib/platform/identity/schema';
import { requireFaculty } from '@/lib/platform/identity/server';
import { LIMITS } from '@/lib/shared/limits';
import type { Paged } from '@/lib/shared/paging';
import { type Enrolment, enrolmentSchema } from './enrolment';
import type { enrolmentQuerySchema } from './schema';
import { progressIn } from './store';
import { type EnrolmentRow, type EnrolmentView, rowOf, viewOf } from './view';

/** A student has one record for each program. */
const MOST_PROGRAMS = 50;

export interface Studies {
  enrolments: EnrolmentView[];
  credentials: Credential[];
}

function enrolmentsOf({ uid }: Actor): Promise<Enrolment[]> {
  return queryDocuments(
    'enrolments',
    { where: [['student', '==', uid]], limit: MOST_PROGRAMS },
    enrolmentSchema,
  );
}

export async function ownStudies(actor: Actor): Promise<Studies> {
  const [records, credentials] = await Promise.all([
    enrolmentsOf(actor),
    credentialsOf(actor.uid),
  ]);
  const enrolments = await Promise.all(
    records.map((record) => viewOf(actor, record)),
  );
  return {
    enrolments: enrolments.sort((a, b) => b.since - a.since),
    credentials,
  };
}

/** The queue is oldest first. A teacher's own records are left out, since they are not theirs to judge. */
export async function facultyPage(
  actor: Actor,
  { show, after }: z.output<typeof enrolmentQuerySchema>,
): Promise<Paged<EnrolmentRow>> {
  requireFaculty(actor);
  const { items, next } = await queryPage(
    'enrolments',
    {
      orderBy: show === 'queue' ? ['queueKey', 'asc'] : ['sortKey', 'desc'],
      limit: LIMITS.listPage,
      after,
    },
    enrolmentSchema,
  );
  return {
    items: items
      .filter(({ student }) => student !== actor.uid)
      .map(rowOf)
      // A step added to a program hands the turn back without any write.
      .filter(({ turn }) => show === 'all' || turn === 'faculty'),
    next,
  };
}

export async function seminaryTurns(
  actor: Actor,
): Promise<{ studies: number; faculty: number }> {
  const [own, queue] = await Promise.all([
    enrolmentsOf(actor),
    hasRole(actor, 'faculty') ? facultyPage(actor, { show: 'queue' }) : null,
  ]);
  return {
    studies: own.filter((record) => progressIn(record).turn === 'student')
      .length,
    faculty: queue?.items.length ?? 0,
  };
}
