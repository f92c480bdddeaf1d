/** `npm test -- thorough` sets this. A sweep then tries every case, where it would otherwise try a seeded few. */
export const THOROUGH = Boolean(process.env.THOROUGH);
