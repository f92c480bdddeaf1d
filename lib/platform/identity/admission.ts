import 'server-only';
import { createHash } from 'node:crypto';
import { readValue, updateNodes } from '@/lib/firebase/nodes';
import { type Sequel, writeNodes } from '@/lib/platform/records/sequel';
import { barredEmails, siteSettings } from './records';

const barPath = (email: string): string =>
  `${barredEmails.name}/${createHash('sha256').update(email.toLowerCase()).digest('hex')}`;

export async function approvalNeeded(): Promise<boolean> {
  return (await siteSettings.read('approval')) === true;
}

export function setApprovalNeeded(
  needed: boolean,
  logged: Sequel,
): Promise<void> {
  return writeNodes({ 'siteSettings/approval': needed }, logged);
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
