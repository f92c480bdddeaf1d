export const MENTORING_LIMITS = {
  /** Of a message or a note. */
  text: 5_000,
  messagesPerHour: 120,
  silentDays: 30,
} as const;
