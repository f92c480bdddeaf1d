import 'server-only';
import * as z from 'zod';
import {
  createDocument,
  deleteDocument,
  mergeDocument,
  queryDocuments,
  queryPage,
  readDocument,
} from '@/lib/firebase/documents';
import { nudge } from '@/lib/platform/nudges/nudge';
import { recordAction } from '@/lib/platform/audit/server';
import {
  linkedUid,
  memberEmailSchema,
} from '@/lib/platform/identity/linked-account';
import { type Actor, hasRole } from '@/lib/platform/identity/schema';
import { requireAdmin } from '@/lib/platform/identity/server';
import { missingLetters } from '@/lib/platform/typeface/fonts';
import { AppError, found } from '@/lib/shared/errors';
import { LIMITS } from '@/lib/shared/limits';
import type { Paged } from '@/lib/shared/paging';
import {
  nameIndex,
  nameMatches,
  searchPrefix,
} from '@/lib/shared/text/name-search';
import { daySchema, idSchema, lineSchema } from '@/lib/shared/validate';
import { newCode, readCode } from './code';
import { type Credential, CREDENTIAL_KINDS, credentialSchema } from './schema';

const MOST_HELD = 100;
const NO_CREDENTIAL = 'There is no such credential.';

/** One that was given before this site, or outside its programs. */
export const pastCredentialSchema = z.strictObject({
  id: idSchema.min(20),
  kind: z.enum(CREDENTIAL_KINDS),
  holder: lineSchema('The name', LIMITS.fullName),
  award: lineSchema('Award or order', LIMITS.title),
  date: daySchema,
  email: memberEmailSchema,
});

export const revocationSchema = z.strictObject({ revoked: z.boolean() });

const GRANTED = ['kind', 'holder', 'award', 'date'] as const;

type Grant = Pick<Credential, (typeof GRANTED)[number]> & {
  holderUid: string | null;
};

export function credentialFields(code: string, grant: Grant): object {
  for (const field of ['holder', 'award'] as const) {
    const missing = missingLetters(grant[field]).slice(0, 10).join(' ');
    const message = `A certificate cannot print ${missing}. Write it in Latin, Greek, Cyrillic or Coptic letters.`;
    if (missing) throw new AppError('invalid', message, { [field]: message });
  }
  return { ...grant, ...nameIndex(code, grant.holder), revokedAt: null };
}

/** Never from a cache: a revocation must show at once. */
export async function verifyCode(typed: string): Promise<Credential | null> {
  const code = readCode(typed);
  return code ? readDocument('credentials', code, credentialSchema) : null;
}

export function credentialsOf(uid: string): Promise<Credential[]> {
  return queryDocuments(
    'credentials',
    { where: [['holderUid', '==', uid]], limit: MOST_HELD },
    credentialSchema,
  );
}

const keyOf = ({ code }: Credential): string => code.replaceAll('-', '');

/** The credential outlives its holder's account, so that the paper can still be verified. */
export async function detachCredentials(uid: string): Promise<void> {
  for (const credential of await credentialsOf(uid))
    await mergeDocument('credentials', keyOf(credential), { holderUid: null });
}

/** The code lets anyone verify it. Only its holder and the faculty may print it. */
export async function printableCredential(
  actor: Actor,
  typed: string,
): Promise<Credential> {
  const credential = found(await verifyCode(typed), NO_CREDENTIAL);
  const allowed =
    hasRole(actor, 'faculty') ||
    (await credentialsOf(actor.uid)).some(
      ({ code }) => code === credential.code,
    );
  if (!allowed)
    throw new AppError(
      'forbidden',
      'Only its holder and the faculty can print a certificate.',
    );
  if (credential.revokedAt !== null)
    throw new AppError('conflict', 'This credential has been revoked.');
  return credential;
}

export async function credentialPage(
  actor: Actor,
  { q = '', after }: { q?: string; after?: string },
): Promise<Paged<Credential>> {
  requireAdmin(actor);
  const byCode = await verifyCode(q);
  if (byCode) return { items: [byCode], next: null };
  const prefix = searchPrefix(q);
  const { items, next } = await queryPage(
    'credentials',
    {
      where: prefix ? [['namePrefixes', 'array-contains', prefix]] : [],
      orderBy: ['sortKey', 'asc'],
      limit: LIMITS.listPage,
      after,
    },
    credentialSchema,
  );
  return { items: items.filter(({ holder }) => nameMatches(holder, q)), next };
}

export async function recordCredential(
  actor: Actor,
  { id, email, ...grant }: z.output<typeof pastCredentialSchema>,
): Promise<Credential> {
  requireAdmin(actor);
  const code = newCode(`${actor.uid}/${id}`);
  const holderUid = await linkedUid(email);
  if (
    await createDocument(
      'credentials',
      code,
      credentialFields(code, { ...grant, holderUid }),
    )
  )
    await recordAction(
      actor,
      `recorded “${grant.award}”, code ending ${code.slice(-4)}`,
    );
  await nudge(holderUid ?? undefined);
  const stored = found(await verifyCode(code), NO_CREDENTIAL);
  if (GRANTED.some((field) => stored[field] !== grant[field]))
    throw new AppError(
      'conflict',
      `An earlier try was recorded, as “${stored.award}” for ${stored.holder}. Erase that one, and record it afresh.`,
    );
  return stored;
}

async function holderOf(credential: Credential): Promise<string | undefined> {
  const held = await readDocument(
    'credentials',
    keyOf(credential),
    z.object({ holderUid: idSchema.nullable().catch(null) }),
  );
  return held?.holderUid ?? undefined;
}

export async function setRevoked(
  actor: Actor,
  typed: string,
  revoked: boolean,
): Promise<void> {
  requireAdmin(actor);
  const credential = found(await verifyCode(typed), NO_CREDENTIAL);
  if (revoked === (credential.revokedAt !== null)) return;
  await mergeDocument('credentials', keyOf(credential), {
    revokedAt: revoked ? Date.now() : null,
  });
  await nudge(await holderOf(credential));
  await recordAction(
    actor,
    `${revoked ? 'revoked' : 'reinstated'} “${credential.award}”, code ending ${credential.code.slice(-4)}`,
  );
}

/** For a mistake, or at its holder's request. */
export async function eraseCredential(
  actor: Actor,
  typed: string,
): Promise<void> {
  requireAdmin(actor);
  const credential = await verifyCode(typed);
  if (!credential) return;
  const holder = await holderOf(credential);
  await deleteDocument('credentials', keyOf(credential));
  await nudge(holder);
  await recordAction(
    actor,
    `erased “${credential.award}”, code ending ${credential.code.slice(-4)}`,
  );
}
