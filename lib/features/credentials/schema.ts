import * as z from 'zod';
import {
  type Letterhead,
  letterheadSchema,
} from '@/lib/platform/content/terms';
import { idSchema } from '@/lib/shared/validate';
import { groupedCode } from './code';

export const CREDENTIAL_KINDS = [
  'award',
  'ordination',
  'incardination',
] as const;

export const credentialRecordSchema = z.object({
  id: idSchema,
  kind: z.enum(CREDENTIAL_KINDS).catch('award'),
  holder: z.string(),
  award: z.string(),
  date: z.iso.date(),
  /** A value that cannot be read must not pass for one that stands. */
  revokedAt: z.number().min(0).max(1e14).nullable(),
  holderUid: idSchema.nullable().catch(null),
  /** Its holder recorded it. */
  selfIssued: z.literal(true).optional().catch(true),
  /** As the church stood at its issue. One from the first release has none. */
  letterhead: letterheadSchema.optional().catch(undefined),
});
export type CredentialRecord = z.output<typeof credentialRecordSchema>;

/** Whoever holds the code may read all of this. */
export type Credential = Omit<
  CredentialRecord,
  'id' | 'holderUid' | 'letterhead'
> & {
  code: string;
};

export type PrintableCredential = Credential & { letterhead: Letterhead };

export function shownCredential({
  id,
  holderUid,
  letterhead,
  ...shown
}: CredentialRecord): Credential {
  return { code: groupedCode(id), ...shown };
}
