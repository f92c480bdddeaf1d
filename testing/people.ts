import { randomUUID } from 'node:crypto';
import { POST as startSession } from '@/app/api/session/route';
import { call } from './requests';
import { node } from './stored';

export interface Person {
  uid: string;
  name: string;
  email: string;
  token: string;
}

interface Account {
  name?: string;
  email?: string;
  photo?: string;
}

interface Standing {
  role?: 'member' | 'editor' | 'faculty' | 'admin';
  status?: 'active' | 'pending' | 'suspended';
}

/** Letters only, so that it can stand in a name, a handle, a search or a key. */
export const unique = () =>
  randomUUID()
    .slice(0, 8)
    .replace(/\d/g, (digit) => 'ghijklmnop'[Number(digit)]);

/** Someone who has signed in with Google but has no profile or member record yet. */
export async function newAccount({
  name = `Sample ${unique()}`,
  email = `${unique()}@example.org`,
  photo,
}: Account = {}): Promise<Person> {
  const google = {
    sub: email,
    email,
    email_verified: true,
    name,
    picture: photo,
  };
  const response = await fetch(
    `http://${process.env.FIREBASE_AUTH_EMULATOR_HOST}/identitytoolkit.googleapis.com/v1/accounts:signInWithIdp?key=local`,
    {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({
        requestUri: 'http://localhost',
        postBody: String(
          new URLSearchParams({
            providerId: 'google.com',
            id_token: JSON.stringify(google),
          }),
        ),
      }),
    },
  );
  if (!response.ok) throw new Error(await response.text());
  const { localId, idToken } = await response.json();
  return { uid: localId, name, email, token: idToken };
}

/** Someone who has been through first login. */
export async function newMember({
  role,
  status,
  ...account
}: Account & Standing = {}): Promise<Person> {
  const person = await newAccount(account);
  const answer = await call(startSession, { as: person });
  if (answer.status !== 200) throw new Error(JSON.stringify(answer.body));
  if (role) await node(`members/${person.uid}/role`).set(role);
  if (status) await node(`members/${person.uid}/status`).set(status);
  return person;
}
