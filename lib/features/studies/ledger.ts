import { AppError } from '@/lib/shared/errors';
import type { Act, Enrolment } from './enrolment';
import type { LedgerEntry } from './ledger-entry';

// What a student owes, replayed from the history and the ledger's own entries. An admission brings the
// fee, and a mark of Due, Paid or Waived brings whatever lines make it true, so no record needs migrating.

export type Tuition = 'due' | 'paid' | 'waived';

export interface Line {
  id: string;
  type: 'fee' | LedgerEntry['type'];
  /** What it adds to the balance, in cents. */
  change: number;
  by: string;
  at: number;
  note: string;
  date?: string;
  stripe?: string;
  /** The line that a reversal undoes. */
  of?: string;
  reversed?: boolean;
}

/** In cents, of the lines that stand. */
export interface Sums {
  fees: number;
  payments: number;
  waivers: number;
  refunds: number;
  /** Below zero, the student is in credit. */
  balance: number;
}

export interface Ledger extends Sums {
  lines: Line[];
  /** Null where no fee stands. */
  tuition: Tuition | null;
}

interface Replayed extends Pick<Enrolment, 'history' | 'ledger'> {
  first: { tuition: number | null };
}

type Counted = Pick<Line, 'type' | 'change' | 'reversed'>;

export function sumsOf(lines: Counted[]): Sums {
  const sum = (type: Line['type']): number =>
    lines
      .filter((line) => line.type === type && !line.reversed)
      .reduce((total, { change }) => total + Math.abs(change), 0);
  const [fees, payments] = [sum('fee'), sum('payment')];
  const [waivers, refunds] = [sum('waiver'), sum('refund')];
  const balance = fees - payments - waivers + refunds;
  return { fees, payments, waivers, refunds, balance };
}

const standing = (lines: Line[]): Line[] =>
  lines.filter(({ type, reversed }) => type !== 'reversal' && !reversed);

function tuitionOf(lines: Line[]): Tuition | null {
  const { fees, payments, refunds, balance } = sumsOf(lines);
  if (fees === 0) return null;
  if (balance > 0) return 'due';
  const last = standing(lines).findLast(({ change }) => change < 0);
  return last?.type === 'payment' && payments > refunds ? 'paid' : 'waived';
}

function reverse(
  lines: Line[],
  of: string,
  reversal: Pick<Line, 'id' | 'by' | 'at' | 'note'>,
): void {
  const line = standing(lines).find(({ id }) => id === of);
  if (!line) return;
  line.reversed = true;
  lines.push({ ...reversal, type: 'reversal', of, change: -line.change });
}

/** Someone who returns takes the new fee, unless the old one was settled. */
function charge(lines: Line[], { by, at }: Act, id: string, fee: number): void {
  const old = standing(lines).find(({ type }) => type === 'fee');
  if (old && (old.change === fee || tuitionOf(lines) !== 'due')) return;
  const note = 'Admitted again, on new terms';
  if (old) reverse(lines, old.id, { id: `${id}-undo`, by, at, note });
  if (fee > 0) lines.push({ id, type: 'fee', change: fee, by, at, note: '' });

  // What was forgiven of a higher fee must not become a credit.
  if (sumsOf(lines).waivers <= fee) return;
  for (const { type, id: of } of standing(lines))
    if (type === 'waiver')
      reverse(lines, of, { id: `${of}-undo`, by, at, note });
  if (fee > 0)
    lines.push({
      id: `${id}-waiver`,
      type: 'waiver',
      change: -fee,
      by,
      at,
      note,
    });
}

/** A mark takes the place of earlier marks, and settles whatever is left. */
function mark(lines: Line[], { by, at }: Act, id: string, as: Tuition): void {
  if (tuitionOf(lines) === as) return;
  const note = `Marked as ${as}`;
  for (const { id: old } of standing(lines))
    if (old.startsWith('mark-'))
      reverse(lines, old, { id: `${old}-undo`, by, at, note });
  const { balance } = sumsOf(lines);
  if (as === 'due' || balance <= 0) return;
  const type = as === 'paid' ? 'payment' : 'waiver';
  lines.push({ id, type, change: -balance, by, at, note });
}

function enter(lines: Line[], { after, ...entry }: LedgerEntry): void {
  if (entry.type === 'reversal') return reverse(lines, entry.of, entry);
  const { cents, ...rest } = entry;
  lines.push({ ...rest, change: entry.type === 'refund' ? cents : -cents });
}

export function ledgerOf({ first, history, ledger = [] }: Replayed): Ledger {
  const lines: Line[] = [];
  let terms = first;
  for (const [index, act] of history.entries()) {
    for (const entry of ledger) if (entry.after === index) enter(lines, entry);
    if (act.type === 'applied') terms = act.terms ?? terms;
    if (act.type === 'admitted')
      charge(
        lines,
        act,
        `fee-${index}`,
        Math.round((terms.tuition ?? 0) * 100),
      );
    if (act.type === 'tuition') mark(lines, act, `mark-${index}`, act.tuition);
  }
  for (const entry of ledger)
    if (entry.after >= history.length) enter(lines, entry);
  return { lines, ...sumsOf(lines), tuition: tuitionOf(lines) };
}

/** A mark never undoes an entry that was made in the ledger itself, so some marks cannot come true. */
export function requireMarkable(before: Replayed, tuition: Tuition): void {
  const act = { type: 'tuition', tuition, id: '', by: '', at: 0 } as const;
  const after = ledgerOf({ ...before, history: [...before.history, act] });
  if (after.tuition !== tuition || after.refunds > after.payments)
    throw new AppError(
      'conflict',
      `Its ledger holds entries that do not allow it to be marked as ${tuition}. Reverse those first.`,
    );
}
