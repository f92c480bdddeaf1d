export const COMMENT_LIMITS = {
  text: 4_000,
  /** Replies count. */
  page: 50,
  perHour: 30,
  changesPerHour: 60,
} as const;
