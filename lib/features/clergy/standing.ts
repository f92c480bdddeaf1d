export const STANDINGS = {
  good: 'In good standing',
  leave: 'On leave',
  retired: 'Retired',
  suspended: 'Suspended from ministry',
  departed: 'No longer of this Union',
} as const;

export type Standing = keyof typeof STANDINGS;
