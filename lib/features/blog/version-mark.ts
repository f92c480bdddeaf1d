/** `feedVersion`, as the server and an open feed must both read it, whatever is stored there. */
export const versionMark = (stored: unknown): string =>
  typeof stored === 'string' ? stored : 'none';
