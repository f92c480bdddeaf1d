import 'server-only';
import {
  createCipheriv,
  createDecipheriv,
  createHash,
  createHmac,
  randomBytes,
} from 'node:crypto';
import { transactNode } from '@/lib/firebase/nodes';
import { listSecret } from './records';

// A link carries its address, sealed. So it needs no login, shows no address in a log, and works when no record is left.

const CIPHER = 'aes-256-gcm';
const IV_BYTES = 12;
const TAG_BYTES = 16;

export type Purpose = 'confirm' | 'leave';

const keyOf = (secret: string | null, purpose: Purpose): Buffer =>
  createHash('sha256').update(`${purpose}\n${secret}`).digest();

async function madeSecret(): Promise<string> {
  await transactNode(listSecret.name, (stored) =>
    typeof stored === 'string' ? undefined : randomBytes(32).toString('hex'),
  );
  return (await listSecret.read()) ?? madeSecret();
}

export async function sealer(
  purpose: Purpose,
): Promise<(email: string) => string> {
  const key = keyOf((await listSecret.read()) ?? (await madeSecret()), purpose);
  return (email) => {
    // Made from the address, so that a message which is sent again is the same message.
    const mac = createHmac('sha256', key).update(email).digest();
    const iv = mac.subarray(0, IV_BYTES);
    const cipher = createCipheriv(CIPHER, key, iv);
    const sealed = [cipher.update(email), cipher.final()];
    return Buffer.concat([iv, cipher.getAuthTag(), ...sealed]).toString(
      'base64url',
    );
  };
}

/** The address in a token, or null if it is not one of ours. */
export async function unseal(
  purpose: Purpose,
  token: string,
): Promise<string | null> {
  const bytes = Buffer.from(token, 'base64url');
  const start = IV_BYTES + TAG_BYTES;
  const secret = bytes.length > start ? await listSecret.read() : null;
  if (secret === null) return null;
  const key = keyOf(secret, purpose);
  const decipher = createDecipheriv(CIPHER, key, bytes.subarray(0, IV_BYTES));
  decipher.setAuthTag(bytes.subarray(IV_BYTES, start));
  try {
    const email = [decipher.update(bytes.subarray(start)), decipher.final()];
    return Buffer.concat(email).toString();
  } catch {
    return null;
  }
}
