import { getAuth } from 'firebase-admin/auth';
import { welcome } from '../lib/features/profiles/first-login';
import { adminApp } from '../lib/firebase/admin';

/** A member who has logged in once. The local form logs anyone in as them at `<uid>@example.org`. */
export async function addSampleMember(
  uid: string,
  name: string,
): Promise<void> {
  const email = `${uid}@example.org`;
  await getAuth(adminApp()).importUsers([
    {
      uid,
      email,
      emailVerified: true,
      displayName: name,
      providerData: [{ providerId: 'google.com', uid: email, email }],
    },
  ]);
  await welcome({ uid, name, email, emailVerified: true, photo: '' });
}
