/** What is waiting on one member. Counts stop at a page's worth. */
export interface Attention {
  /** Unread. */
  notices: number;
  studies: number;
  faculty: number;
  inbox: number;
  reports: number;
  waiting: number;
  /** From Stripe, and in no ledger. */
  payments: number;
  /** Work that keeps failing. */
  failing: number;
}
