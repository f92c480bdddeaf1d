export const WORK_LIMITS = { typed: 200_000, grade: 20 } as const;
