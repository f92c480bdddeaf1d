/** The counts of work that awaits someone, as against what they have yet to read. */
export const TURNS = [
  'studies',
  'reports',
  'waiting',
  'inbox',
  'faculty',
  'payments',
  'failing',
] as const;
