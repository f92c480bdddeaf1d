import { AppError, type ErrorCode } from './errors';

const DEADLINE_MS = 30_000;

interface ErrorBody {
  error?: { code: ErrorCode; message: string; fields: Record<string, string> };
}

export function unreachable(): AppError {
  return new AppError(
    'unavailable',
    'The site could not be reached. Check your connection and try again.',
  );
}

/** The error that a failed response describes. Hosts and proxies answer in other shapes. */
export function errorFrom(body: ErrorBody | null): AppError {
  const error = body?.error;
  return error?.message
    ? new AppError(error.code, error.message, error.fields)
    : unreachable();
}

export async function fetchOk(
  path: string,
  init: RequestInit = {},
): Promise<Response> {
  const response = await fetch(path, {
    signal: AbortSignal.timeout(DEADLINE_MS),
    ...init,
  }).catch(() => {
    throw unreachable();
  });
  if (!response.ok) throw errorFrom(await response.json().catch(() => null));
  return response;
}

export async function fetchJson<T>(
  path: string,
  init?: RequestInit,
): Promise<T> {
  const response = await fetchOk(path, init);
  return response.json().catch(() => {
    throw unreachable();
  });
}
