import { callApi } from '@/lib/platform/http/member-client';
import type { Session } from '@/lib/platform/identity/session';
import { fetchJson } from '@/lib/shared/fetch';

/** The uid of a member in good standing, or empty for anyone else. Undefined until that is known. */
export function readerIn(session: Session): string | undefined {
  if (session.state === 'checking') return undefined;
  return session.state === 'signed-in' && session.member.status === 'active'
    ? session.member.uid
    : '';
}

/** A visitor asks without a token, and so loads no Firebase. */
export const askAs = <T>([path, reader]: [string, string]): Promise<T> =>
  reader ? callApi('GET', path) : fetchJson(path);
