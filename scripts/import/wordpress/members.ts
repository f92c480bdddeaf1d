import type { Plan } from '../../../lib/features/wordpress/plan';
import { uidOfEmail } from '../../../lib/firebase/accounts';
import type { Member } from '../../../lib/platform/identity/schema';
import { readMember } from '../../../lib/platform/identity/server';
import { fold } from '../../../lib/shared/text/fold';
import { quoted } from '../../operator/progress';

/** The members that `--author LOGIN=EMAIL` names, by the id of the author. */
export async function membersFor(
  typed: string[],
  { authors }: Plan,
): Promise<Map<string, Member>> {
  const members = new Map<string, Member>();
  for (const pair of typed) {
    const [, who = '', email] = /^(.+)=([^=\s]+@[^=\s]+)$/.exec(pair) ?? [];
    if (!email)
      throw new Error(`--author takes LOGIN=EMAIL, and not ${quoted(pair)}.`);
    const author = authors.find(({ login }) => fold(login) === fold(who));
    if (!author)
      throw new Error(
        `No post in the file is by ${quoted(who)}. Its logins are ${authors.map(({ login }) => quoted(login)).join(', ')}.`,
      );
    const uid = await uidOfEmail(email.toLowerCase());
    const member = uid ? await readMember(uid) : null;
    if (member?.status !== 'active')
      throw new Error(
        `No member in good standing logs in as ${email}. They must log in once before they can be given posts.`,
      );
    members.set(author.id, member);
  }
  return members;
}
