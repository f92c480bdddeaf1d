export const PRAYER_LIMITS = {
  /** Of a request, and of each piece of news. */
  text: 1_000,
  news: 10,
  /** From the asking, or from the latest news. */
  openDays: 30,
  requestsPerHour: 5,
  changesPerHour: 30,
  prayedPerHour: 300,
  /** Of those for the clergy, and as many again of those for all members. */
  intentions: 500,
} as const;
