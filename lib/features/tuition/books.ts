import 'server-only';
import { ledgerOf, sumsOf } from '@/lib/features/studies/ledger';
import { enrolments } from '@/lib/features/studies/records';
import { withTerms } from '@/lib/features/studies/terms';
import { rowOf } from '@/lib/features/studies/view';
import { readContent } from '@/lib/platform/content/read';
import type { Actor } from '@/lib/platform/identity/schema';
import { requireFaculty } from '@/lib/platform/identity/server';
import { AppError } from '@/lib/shared/errors';
import type { Paged } from '@/lib/shared/paging';
import { TUITION_LIMITS } from './limits';
import { shownLines } from './lines';
import { formerLedgers } from './records';
import type { Account, Books, KeptLine, Totals } from './schema';
import { FORMER_STUDENT } from './wording';

const AT_ONCE = 250;

export type WholeAccount = Account & {
  lines: (KeptLine & { note?: string })[];
};

/** A total of only some would be a false one, so past the limit it refuses. */
async function* pagesOf<T>(
  read: (range: { after?: string; limit: number }) => Promise<Paged<T>>,
): AsyncGenerator<T[]> {
  let after: string | undefined;
  for (let seen = 0; seen < TUITION_LIMITS.ledgers; seen += AT_ONCE) {
    const { items, next } = await read({ after, limit: AT_ONCE });
    yield items;
    if (!next) return;
    after = next;
  }
  throw new AppError(
    'too-large',
    `The totals can cover at most ${TUITION_LIMITS.ledgers.toLocaleString('en-US')} enrolments.`,
  );
}

/** Every ledger that has a line, by name. Those of deleted accounts come last. */
export async function everyAccount(actor: Actor): Promise<WholeAccount[]> {
  requireFaculty(actor);
  const { timeZone } = (await readContent()).community;
  const accounts = new Map<string, WholeAccount>();
  for await (const page of pagesOf((range) => enrolments.page('all', range)))
    for (const enrolment of await withTerms(page)) {
      const { lines, tuition, ...sums } = ledgerOf(enrolment);
      if (lines.length === 0 || enrolment.ledgerClosed) continue;
      const { id, fullName, programName, stage } = rowOf(enrolment, new Map());
      accounts.set(id, {
        id,
        name: fullName,
        programName,
        withdrawn: stage === 'withdrawn',
        ...sums,
        lines: shownLines(id, lines, timeZone),
      });
    }
  const all = [...accounts.values()].sort((a, b) =>
    a.name.localeCompare(b.name, 'en'),
  );
  for await (const page of pagesOf((range) => formerLedgers.page('all', range)))
    for (const { programName, lines } of page)
      all.push({
        id: null,
        name: FORMER_STUDENT,
        programName,
        withdrawn: false,
        ...sumsOf(lines),
        lines,
      });
  return all;
}

export function totalsOf(accounts: WholeAccount[]): Totals {
  const sums = sumsOf(accounts.flatMap(({ lines }) => lines));
  const owed = accounts.reduce(
    (sum, { balance }) => sum + Math.max(balance, 0),
    0,
  );
  return { ...sums, owed, credit: owed - sums.balance };
}

export async function readBooks(actor: Actor): Promise<Books> {
  const accounts = await everyAccount(actor);
  const { seminary, programs } = await readContent();
  const names = new Set(accounts.map(({ programName }) => programName));
  return {
    totals: totalsOf(accounts),
    programs: [...names].sort().map((name) => ({
      name,
      ...totalsOf(accounts.filter(({ programName }) => programName === name)),
    })),
    accounts: accounts.map(({ lines, ...account }) => account),
    payable:
      Boolean(seminary.howToPay ?? seminary.paymentLink) ||
      programs.every(
        ({ tuition, retired, paymentLink }) =>
          tuition === null || retired || paymentLink,
      ),
  };
}
