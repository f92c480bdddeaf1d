import { randomUUID } from 'node:crypto';
import { auth } from './backend';
import { unique } from './fixtures';
import { send, signIn } from './signed-in';
import type { Site } from './site-process';

interface Details {
  name?: string;
  email?: string;
  photo?: string;
  site?: Site;
}

/** A member who has logged in once and left. It needs no browser, so it is quick. */
export async function absentMember({
  name = `Sample ${unique()}`,
  email = `${unique()}@example.org`,
  photo,
  site,
}: Details = {}) {
  const url = site?.url ?? process.env.E2E_BASE_URL;
  const { uid, token } = await signIn(url, { name, email, photo });
  const callApi = (method: string, path: string, body?: unknown) =>
    send(method, url + path, body, token);
  await callApi('POST', '/api/session');
  return { uid, name, email, token, callApi };
}

/** An account that Google knows, and that has never logged in here. */
export async function accountFor(email: string) {
  const uid = randomUUID();
  await auth().importUsers([
    {
      uid,
      email,
      emailVerified: true,
      providerData: [{ providerId: 'google.com', uid: email, email }],
    },
  ]);
  return uid;
}
