import { furnish } from './furnish';
import { request } from './every-route';
import { newMember, unique } from './people';
import { node } from './stored';

/** An administrator and a member of their own, and one record of every kind. */
export async function furnishedSite() {
  const word = unique();
  const [admin, member] = [
    await newMember({ role: 'admin' }),
    await newMember(),
  ];
  const { database } = node('/');
  const made = await furnish({ word, admin, member, request, database });
  return { word, admin, member, ...made };
}
