export const ERROR_STATUS = {
  invalid: 400,
  'signed-out': 401,
  forbidden: 403,
  'not-found': 404,
  conflict: 409,
  'too-large': 413,
  'too-many': 429,
  internal: 500,
  unavailable: 503,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

/** A failure whose message is written for the person who will read it. */
export class AppError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    /** What is wrong with each form field, by name. */
    readonly fields: Record<string, string> = {},
  ) {
    super(message);
  }
}

export function unavailable(): AppError {
  return new AppError(
    'unavailable',
    'The site cannot reach its records just now. Please try again in a moment.',
  );
}

export const NOT_LOADED =
  'Part of this page could not be loaded. Check your connection and try again. If that does not help, the site has been updated: copy what you have typed, then reload the page.';

/** A record that was asked for, or else a 404 in these words. */
export function found<T>(record: T | null | undefined, message: string): T {
  if (record === null || record === undefined)
    throw new AppError('not-found', message);
  return record;
}

/** Anything thrown, in plain words. What was not foreseen is logged. */
export function toAppError(error: unknown): AppError {
  if (error instanceof AppError) return error;
  if (error instanceof Error && error.name === 'ChunkLoadError')
    return new AppError('unavailable', NOT_LOADED);
  console.error(error);
  return new AppError(
    'internal',
    'Something went wrong on our side. Please try again.',
  );
}
