import { toAppError } from '@/lib/shared/errors';
import { fetchJson } from '@/lib/shared/fetch';

const post = <T>(name: string, body: object): Promise<T> =>
  fetchJson<T>(`/api/login/${name}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  });

/** False if the site cannot send it, so that Firebase must. */
export const askForLoginEmail = (
  email: string,
  next: string,
): Promise<boolean> =>
  post<{ sent: boolean }>('email', { email, next }).then(
    ({ sent }) => sent,
    (error: unknown) => {
      if (toAppError(error).code === 'too-many') throw error;
      return false;
    },
  );

export const linkForCode = async (
  email: string,
  code: string,
): Promise<string> =>
  (await post<{ link: string }>('code', { email, code })).link;
