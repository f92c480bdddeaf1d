import { GET as log } from '@/app/api/admin/log/route';
import { PATCH } from '@/app/api/admin/members/[id]/route';
import { newMember, type Person } from './people';
import { call } from './requests';
import { node, storedValue } from './stored';

export const newAdmin = () => newMember({ role: 'admin' });

/** An administrator, after every earlier one has been made a member. */
export async function onlyAdmin() {
  const admins = await node('members')
    .orderByChild('role')
    .equalTo('admin')
    .get();
  for (const uid of Object.keys(admins.val() ?? {}))
    await node(`members/${uid}/role`).set('member');
  return newAdmin();
}

export const setStanding = (as: Person, { uid }: { uid: string }, json) =>
  call(PATCH, { as, params: { id: uid }, json });

export async function standingOf({ uid }: { uid: string }) {
  const { role, status } = await storedValue(`members/${uid}`);
  return `${status} ${role}`;
}

/** The newest page of the log. */
export const logLines = async (as: Person): Promise<string[]> =>
  (await call(log, { as })).body.items.map(({ text }) => text);

/** What this administrator has done, oldest first, without their name. */
export const deedsOf = async (admin: Person) =>
  (await logLines(admin))
    .filter((line) => line.startsWith(admin.name))
    .map((line) => line.slice(admin.name.length + 1))
    .reverse();
