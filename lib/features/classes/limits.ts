export const CLASS_LIMITS = {
  /** Each has a room, so there cannot be more of them than of rooms. */
  classes: 200,
  students: 200,
  meetings: 30,
  /** What is this near counts as due, and shows in This week. */
  dueWithinDays: 7,
  remindDaysBefore: 2,
  /** By the student's clock. */
  remindFromHour: 9,
} as const;
