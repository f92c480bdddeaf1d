import 'server-only';
import { enrolmentSchema } from '@/lib/features/studies/enrolment';
import type { LedgerEntry } from '@/lib/features/studies/ledger-entry';
import { enrolments } from '@/lib/features/studies/records';
import type { Held } from '@/lib/features/studies/terms';
import { nudge } from '@/lib/platform/nudges/nudge';
import type { Commit } from '@/lib/platform/records/collection';
import { AppError } from '@/lib/shared/errors';
import { ledgerNotice } from './jobs';
import { TUITION_LIMITS } from './limits';

type Unplaced<Entry> = Entry extends unknown
  ? Omit<Entry, 'at' | 'after'>
  : never;

interface Addition extends Partial<Commit> {
  /** None if it is there already. */
  entry?: Unplaced<LedgerEntry>;
}

/** The one way into a ledger. `decide` sees it as it stands, and nothing else is added meanwhile. */
export async function addEntry(
  { id, program, student, first }: Held,
  decide: (before: Held) => Addition,
): Promise<void> {
  await enrolments.transact(id, (stored) => {
    const { data } = enrolmentSchema.safeParse({ ...Object(stored), id });
    if (!data || data.ledgerClosed)
      throw new AppError(
        'conflict',
        'This student’s account is being deleted, so nothing was recorded.',
      );
    const { entry, writes = [], sequels = [] } = decide({ ...data, first });
    if (!entry) return { writes, sequels };
    const { ledger = [], history } = data;
    if (ledger.length >= TUITION_LIMITS.entries)
      throw new AppError(
        'conflict',
        `A ledger can hold at most ${TUITION_LIMITS.entries} entries.`,
      );
    const placed = { ...entry, at: Date.now(), after: history.length };
    return {
      writes: [
        enrolments.merging(id, { ledger: [...ledger, placed] }),
        ...writes,
      ],
      sequels: [
        ...sequels,
        ledgerNotice.tell({ program, entry: entry.id }, { to: student }),
      ],
    };
  });
  await nudge(student);
}
