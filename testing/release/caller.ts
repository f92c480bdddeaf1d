import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Site } from '../../e2e/site-process';
import { answerOf } from './answer';

export interface Request {
  /** "member" is Sample Member, member@example.org. "nameless" comes by an emailed link. With none, a visitor asks. */
  as?: string;
  /** The method and the address. */
  call: string;
  body?: unknown;
  /** A file in the release's folder, to send as the body. */
  file?: string;
  headers?: Record<string, string>;
  /** Words or markup to look for in a page. */
  shows?: string[];
  /** The answer is a file that somebody uploaded. */
  stored?: boolean;
}

export const person = (as: string) => ({
  name: `Sample ${as[0].toUpperCase()}${as.slice(1)}`,
  email: `${as}@example.org`,
});

async function signIn(site: Site, as: string): Promise<string> {
  async function send(action: string, body: object) {
    const response = await fetch(
      `http://${site.env.FIREBASE_AUTH_EMULATOR_HOST}/identitytoolkit.googleapis.com/v1/accounts:${action}?key=local`,
      {
        method: 'POST',
        headers: {
          'content-type': 'application/json',
          // The emulator gives a login link to its owner, in place of sending it.
          ...('returnOobLink' in body && { authorization: 'Bearer owner' }),
        },
        body: JSON.stringify(body),
      },
    );
    if (!response.ok) throw new Error(`${as}: ${await response.text()}`);
    return response.json();
  }

  const { name, email } = person(as);
  if (as === 'nameless') {
    const { oobCode } = await send('sendOobCode', {
      requestType: 'EMAIL_SIGNIN',
      email,
      returnOobLink: true,
    });
    return (await send('signInWithEmailLink', { email, oobCode })).idToken;
  }
  const google = { sub: email, email, email_verified: true, name };
  const { idToken } = await send('signInWithIdp', {
    requestUri: 'http://localhost',
    postBody: `providerId=google.com&id_token=${encodeURIComponent(JSON.stringify(google))}`,
  });
  return idToken;
}

/** Gives a function that makes a request of the site, and signs each person in once. */
export function callerOf(site: Site, release: string) {
  const tokens: Record<string, string> = {};
  return async (request: Request) => {
    const { as, call, body, file, headers } = request;
    const [method, address] = call.split(' ');
    if (as) tokens[as] ??= await signIn(site, as);
    const response = await fetch(site.url + address, {
      method,
      redirect: 'manual',
      headers: {
        ...(as && { authorization: `Bearer ${tokens[as]}` }),
        ...(body && { 'content-type': 'application/json' }),
        ...headers,
      },
      body: file
        ? readFileSync(path.join(release, file))
        : JSON.stringify(body),
    });
    return answerOf(response, request);
  };
}
