import 'server-only';
import { newCode } from '@/lib/features/credentials/code';
import { enrolmentSchema } from '@/lib/features/studies/enrolment';
import { ledgerOf } from '@/lib/features/studies/ledger';
import { enrolmentsOf } from '@/lib/features/studies/lists';
import { enrolments } from '@/lib/features/studies/records';
import { type Held, termsIn } from '@/lib/features/studies/terms';
import type { DocumentWrite } from '@/lib/firebase/documents';
import { readContent } from '@/lib/platform/content/read';
import { shownLines } from './lines';
import { formerLedgers } from './records';

/** Nothing is kept where nothing was ever paid. What is still owed is written off. */
function remainsOf(enrolment: Held, zone: string): DocumentWrite[] {
  const { lines, balance } = ledgerOf(enrolment);
  if (!lines.some(({ type }) => type === 'payment')) return [];
  const blank = { id: '', by: '', note: '', at: Date.now() };
  if (balance > 0) lines.push({ ...blank, type: 'waiver', change: -balance });
  const key = newCode(enrolment.id);
  return [
    formerLedgers.merging(key, {
      sortKey: key,
      programName: termsIn(enrolment).name,
      lines: shownLines(enrolment.id, lines, zone).map(
        ({ id, note, of, ...kept }) => kept,
      ),
    }),
  ];
}

/** Before an account's enrolments are deleted: the church's books keep the sums, and lose the person. */
export async function closeLedgers(uid: string): Promise<void> {
  for (const { id, first } of await enrolmentsOf({ uid })) {
    const { community } = await readContent();
    await enrolments.transact(id, (stored) => {
      const { data } = enrolmentSchema.safeParse({ ...Object(stored), id });
      if (!data || data.ledgerClosed) return { writes: [] };
      return {
        writes: [
          ...remainsOf({ ...data, first }, community.timeZone),
          enrolments.merging(id, { ledgerClosed: true }),
        ],
      };
    });
  }
}
