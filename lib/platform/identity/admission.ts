import 'server-only';
import { createHash } from 'node:crypto';
import { readValue, updateNodes } from '@/lib/firebase/nodes';
import { barredEmails, siteSettings } from './records';

const barPath = (email: string): string =>
  `${barredEmails.name}/${createHash('sha256').update(email.toLowerCase()).digest('hex')}`;

export async function approvalNeeded(): Promise<boolean> {
  return (await siteSettings.read('approval')) === true;
}

export function setApprovalNeeded(needed: boolean): Promise<void> {
  return updateNodes({ 'siteSettings/approval': needed });
}

/** Deleting a suspended account must not be a way back in, so its address will need approval. */
export function barEmail(email: string): Promise<void> {
  return updateNodes({ [barPath(email)]: true });
}

export async function newcomerStatus(
  email: string,
): Promise<'active' | 'pending'> {
  const [approval, barred] = await Promise.all([
    approvalNeeded(),
    readValue(barPath(email)),
  ]);
  return approval || barred ? 'pending' : 'active';
}
