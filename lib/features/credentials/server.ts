import 'server-only';
import * as z from 'zod';
import { entriesLike, type ManagedCleric } from '@/lib/features/clergy/server';
import { logLine } from '@/lib/platform/audit/server';
import type { Content } from '@/lib/platform/content/content';
import { currentContent } from '@/lib/platform/content/read';
import { pinReleasedTerms } from '@/lib/platform/content/released';
import { letterheadOf } from '@/lib/platform/content/terms';
import {
  linkedUid,
  memberEmailSchema,
} from '@/lib/platform/identity/linked-account';
import { type Actor, hasRole } from '@/lib/platform/identity/schema';
import { requireAdmin } from '@/lib/platform/identity/server';
import { nudge } from '@/lib/platform/nudges/nudge';
import type { Sequel } from '@/lib/platform/records/sequel';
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
import { groupedCode, newCode, readCode } from './code';
import type { Paper } from './paper';
import { paperOf } from './papers';
import { credentials, papers } from './records';
import {
  type Credential,
  CREDENTIAL_KINDS,
  type CredentialRecord,
  type PrintableCredential,
  shownCredential,
} from './schema';
import { isSelf } from './self';
import { PAPER_NAMES } from './wording';

const MOST_HELD = 100;
const NO_CREDENTIAL = 'There is no such credential.';

/** One that was given before this site, or outside its programs. */
export const pastCredentialSchema = z.strictObject({
  id: idSchema.min(20),
  kind: z.enum(CREDENTIAL_KINDS, 'Choose the kind of credential.'),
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

export function credentialFields(
  code: string,
  grant: Grant,
  content: Content,
): Partial<CredentialRecord> {
  for (const field of ['holder', 'award'] as const) {
    const missing = missingLetters(grant[field]).slice(0, 10).join(' ');
    const message = `A certificate cannot print ${missing}. Write it in Latin, Greek, Cyrillic or Coptic letters.`;
    if (missing) throw new AppError('invalid', message, { [field]: message });
  }
  return {
    ...grant,
    ...nameIndex(code, grant.holder),
    revokedAt: null,
    letterhead: letterheadOf(content),
  };
}

async function recordOf(typed: string): Promise<CredentialRecord | null> {
  const code = readCode(typed);
  return code ? credentials.read(code) : null;
}

/** Never from a cache: a revocation must show at once. */
export async function verifyCode(typed: string): Promise<Credential | null> {
  const record = await recordOf(typed);
  return record && shownCredential(record);
}

const asIssued = async (
  record: CredentialRecord,
): Promise<PrintableCredential> => ({
  ...shownCredential(record),
  letterhead: record.letterhead ?? (await pinReleasedTerms()).letterhead,
});

/** The same, with what the paper says of the church. */
export async function verifyPaper(
  typed: string,
): Promise<PrintableCredential | null> {
  const record = await recordOf(typed);
  return record && asIssued(record);
}

export async function credentialsOf(holderUid: string): Promise<Credential[]> {
  const { items } = await credentials.page('of', {
    holderUid,
    limit: MOST_HELD,
  });
  return items.map(shownCredential);
}

/** The code lets anyone verify it. Only its holder and the faculty may print it. */
export async function printableCredential(
  actor: Actor,
  typed: string,
): Promise<PrintableCredential> {
  const credential = found(await recordOf(typed), NO_CREDENTIAL);
  if (!hasRole(actor, 'faculty') && credential.holderUid !== actor.uid)
    throw new AppError(
      'forbidden',
      'Only its holder and the faculty can print a certificate.',
    );
  if (credential.revokedAt !== null)
    throw new AppError('conflict', 'This credential has been revoked.');
  return asIssued(credential);
}

export interface ManagedCredential extends Omit<Credential, 'kind'> {
  kind: Credential['kind'] | Paper['says']['kind'];
  /** Where orders were revoked: the holder's entries that the register still gives as in good standing. */
  inGoodStanding?: ManagedCleric[];
}

async function managed(
  actor: Actor,
  record: CredentialRecord,
): Promise<ManagedCredential> {
  const { kind, revokedAt, holder, holderUid } = record;
  if (kind === 'award' || revokedAt === null) return shownCredential(record);
  const entries = await entriesLike(actor, holder, holderUid);
  return {
    ...shownCredential(record),
    inGoodStanding: entries.filter(({ standing }) => standing === 'good'),
  };
}

const managedPaper = ({
  id,
  says,
  date,
  revokedAt,
}: Paper): ManagedCredential => ({
  code: groupedCode(id),
  kind: says.kind,
  holder: says.holder,
  award: PAPER_NAMES[says.kind],
  date,
  revokedAt,
});

const codeFor = (actor: Actor, id: string): string =>
  newCode(`${actor.uid}/${id}`);

async function search(
  q: string,
  after?: string,
): Promise<Paged<CredentialRecord>> {
  const byCode = await recordOf(q);
  if (byCode) return { items: [byCode], next: null };
  const namePrefixes = searchPrefix(q);
  const { items, next } = await (namePrefixes
    ? credentials.page('named', { namePrefixes, after })
    : credentials.page('all', { after }));
  return { items: items.filter(({ holder }) => nameMatches(holder, q)), next };
}

export async function credentialPage(
  actor: Actor,
  { q = '', after, id }: { q?: string; after?: string; id?: string },
): Promise<Paged<ManagedCredential>> {
  requireAdmin(actor);
  const paper = await paperOf(q);
  if (paper) return { items: [managedPaper(paper)], next: null };
  const { items, next } = id
    ? { items: await credentials.readMany([codeFor(actor, id)]), next: null }
    : await search(q, after);
  return {
    items: await Promise.all(items.map((record) => managed(actor, record))),
    next,
  };
}

const logged = (
  actor: Actor,
  deed: string,
  { id, award }: { id: string; award: string },
): Sequel => logLine(actor, `${deed} “${award}”, code ending ${id.slice(-4)}`);

export async function recordCredential(
  actor: Actor,
  { id, email, ...grant }: z.output<typeof pastCredentialSchema>,
): Promise<Credential> {
  requireAdmin(actor);
  const code = codeFor(actor, id);
  const holderUid = await linkedUid(email);
  await credentials.create(
    code,
    {
      ...credentialFields(
        code,
        { ...grant, holderUid },
        await currentContent(),
      ),
      ...(isSelf(actor, grant.holder, holderUid) && { selfIssued: true }),
    },
    logged(actor, 'recorded', { ...grant, id: code }),
  );
  await nudge(holderUid);
  const stored = found(await verifyCode(code), NO_CREDENTIAL);
  if (GRANTED.some((field) => stored[field] !== grant[field]))
    throw new AppError(
      'conflict',
      `An earlier try was recorded, as “${stored.award}” for ${stored.holder}. Erase that one, and record it afresh.`,
    );
  return stored;
}

/** Whatever bears a code, with where it is kept. */
async function bearerOf(typed: string): Promise<
  | (Pick<CredentialRecord, 'id' | 'award' | 'revokedAt' | 'holderUid'> & {
      store: typeof credentials | typeof papers;
    })
  | null
> {
  const credential = await recordOf(typed);
  if (credential) return { ...credential, store: credentials };
  const paper = await paperOf(typed);
  return (
    paper && { ...paper, award: PAPER_NAMES[paper.says.kind], store: papers }
  );
}

export async function setRevoked(
  actor: Actor,
  typed: string,
  revoked: boolean,
): Promise<void> {
  requireAdmin(actor);
  const credential = found(await bearerOf(typed), NO_CREDENTIAL);
  if (revoked === (credential.revokedAt !== null)) return;
  await credential.store.merge(
    credential.id,
    {
      revokedAt: revoked ? Date.now() : null,
    },
    logged(actor, revoked ? 'revoked' : 'reinstated', credential),
  );
  await nudge(credential.holderUid);
}

/** For a mistake, or at its holder's request. */
export async function eraseCredential(
  actor: Actor,
  typed: string,
): Promise<void> {
  requireAdmin(actor);
  const credential = await bearerOf(typed);
  if (!credential) return;

  await credential.store.delete(
    credential.id,
    logged(actor, 'erased', credential),
  );
  await nudge(credential.holderUid);
}
