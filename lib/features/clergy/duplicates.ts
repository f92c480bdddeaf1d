import 'server-only';
import * as z from 'zod';
import { uidOfEmail } from '@/lib/firebase/accounts';
import type { Actor } from '@/lib/platform/identity/schema';
import { requireAdmin } from '@/lib/platform/identity/server';
import { entriesLike } from './server';
import { withdrawnAmong, withdrewUnder } from './withdrawal';

export const duplicateQuerySchema = z.object({
  id: z.string().optional(),
  name: z.string().default(''),
  email: z.string().trim().toLowerCase().default(''),
});

/** Why entry `id`, with this name and address, may be of someone whom the register knows already. */
export async function duplicateWarnings(
  actor: Actor,
  { id, name, email }: z.output<typeof duplicateQuerySchema>,
): Promise<string[]> {
  requireAdmin(actor);
  const uid = z.regexes.email.test(email) ? await uidOfEmail(email) : null;
  const [alike, withdrawn, namesakeWithdrew] = await Promise.all([
    entriesLike(actor, name, uid),
    withdrawnAmong(uid ? [uid] : []),
    withdrewUnder(name),
  ]);
  const others = alike.filter((entry) => entry.id !== id);
  const warnings = others.map(
    (entry) =>
      `The register already has ${entry.name} (${entry.order}), with the same ${uid && entry.uid === uid ? 'email address' : 'name'}.`,
  );
  if (withdrawn.size > 0)
    warnings.push(
      'This member withdrew their consent, so the entry will not be public unless they give it again.',
    );
  else if (namesakeWithdrew || others.some(({ withdrew }) => withdrew))
    warnings.push(
      'Someone of this name withdrew their consent. If this is the same person, do not list them in public.',
    );
  return [...new Set(warnings)];
}
