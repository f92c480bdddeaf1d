export const LIBRARY_LIMITS = {
  /** As UTF-8. It is stored twice in one write, of which the database takes 16 MB. */
  textBytes: 5 * 2 ** 20,
  /** The request that saves one. JSON spells some characters out. */
  requestBytes: 12 * 2 ** 20,
  passage: 100_000,
  passages: 50_000,
  /** The characters that one page shows. */
  reading: 120_000,
  names: 12,
  name: 60,
  credit: 1_000,
} as const;

export const TOO_LONG = `A text can be at most ${LIBRARY_LIMITS.textBytes / 2 ** 20} MB. Add this one in parts.`;
