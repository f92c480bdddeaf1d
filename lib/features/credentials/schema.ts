import * as z from 'zod';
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
});
export type CredentialRecord = z.output<typeof credentialRecordSchema>;

/** Whoever holds the code may read all of this. */
export type Credential = Omit<CredentialRecord, 'id' | 'holderUid'> & {
  code: string;
};

export function shownCredential({
  id,
  holderUid,
  ...shown
}: CredentialRecord): Credential {
  return { code: groupedCode(id), ...shown };
}
