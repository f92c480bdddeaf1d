import 'server-only';
import * as z from 'zod';
import { seminaryTurns } from '@/lib/features/studies/lists';
import type { CollectionName } from '@/lib/firebase/collections';
import type { Filter } from '@/lib/firebase/document-query';
import { queryDocuments } from '@/lib/firebase/documents';
import type { Attention } from './schema';
import type { Actor } from '@/lib/platform/identity/schema';
import { membersWith } from '@/lib/platform/identity/standing';
import { LIMITS } from '@/lib/shared/limits';

async function count(name: CollectionName, where: Filter[]): Promise<number> {
  return (
    await queryDocuments(name, { where, limit: LIMITS.listPage }, z.object({}))
  ).length;
}

export async function attentionOf(actor: Actor): Promise<Attention> {
  const admin = actor.role === 'admin';
  const [turns, inbox, reports, waiting] = await Promise.all([
    seminaryTurns(actor),
    admin ? count('enquiries', [['handled', '==', false]]) : 0,
    admin ? count('reports', [['sortKey', '>', '']]) : 0,
    admin ? membersWith('status', 'pending') : [],
  ]);
  return { ...turns, inbox, reports, waiting: waiting.length };
}
