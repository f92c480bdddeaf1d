import { GET, PATCH } from '@/app/api/profile/route';
import { GET as entry } from '@/app/api/profiles/[id]/route';
import { GET as directory } from '@/app/api/profiles/route';
import type { Person } from './people';
import { call } from './requests';
import { storedValue } from './stored';

export const ownProfile = async (as: Person) => (await call(GET, { as })).body;

export const changeProfile = (as: Person, json: unknown) =>
  call(PATCH, { as, json });

export const directoryEntry = (as: Person, { uid }: { uid: string }) =>
  call(entry, { as, params: { id: uid } });

export const directoryPage = (as: Person, query = {}) =>
  call(directory, { as, query });

export const handleOf = ({ uid }: Person) =>
  storedValue(`members/${uid}/handle`);
