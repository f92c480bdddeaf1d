export const LESSON_LIMITS = {
  /** In one program. */
  lessons: 100,
  content: 100_000,
  readings: 20,
  /** After a class starts. */
  dueDays: 1_500,
} as const;
