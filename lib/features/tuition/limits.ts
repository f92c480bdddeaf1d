export const TUITION_LIMITS = {
  /** With the note's, this keeps a ledger within what the history leaves of its document. */
  entries: 200,
  note: 100,
  cents: 100_000_000,
  /** That the totals add up. */
  ledgers: 5_000,
} as const;
