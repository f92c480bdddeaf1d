import { AppError } from '@/lib/shared/errors';
import { fetchJson, unreachable } from '@/lib/shared/fetch';

type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

async function bearer(refresh: boolean): Promise<string> {
  const { idToken } = await import('@/lib/firebase/browser-auth');
  const token = await idToken(refresh).catch(() => {
    throw unreachable();
  });
  if (!token) throw new AppError('signed-out', 'Please log in again.');
  return `Bearer ${token}`;
}

/** Makes a request as the signed-in person, once more with a new token if the first is stale. */
export async function withAuthorization<T>(
  send: (authorization: string) => Promise<T>,
): Promise<T> {
  try {
    return await send(await bearer(false));
  } catch (error) {
    if (!(error instanceof AppError) || error.code !== 'signed-out')
      throw error;
    return send(await bearer(true));
  }
}

export function callApi<T = unknown>(
  method: Method,
  path: string,
  body?: unknown,
): Promise<T> {
  return withAuthorization((authorization) =>
    fetchJson<T>(path, {
      method,
      headers: { authorization, 'content-type': 'application/json' },
      body: JSON.stringify(body),
    }),
  );
}
