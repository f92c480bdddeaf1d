import { type Auth, getAuth } from 'firebase-admin/auth';
import { setTimeout as pause } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { adminApp } from '../../lib/firebase/admin';
import { inBatches } from '../operator/batches';
import { answerOf } from '../../lib/firebase/patience';
import type { Saved } from '../../lib/site/backups/format';
import { accountPages, itemsOf } from '../../lib/site/backups/sources';

type Account = Saved<'accounts'>;

/** Auth takes one bulk deletion a second. */
const DELETION_GAP_MS = 1_000;

const auth = (): Auth => getAuth(adminApp());

export const readAccounts = (): AsyncGenerator<Account> =>
  itemsOf(accountPages());

function requireNoErrors(
  step: string,
  uids: string[],
  errors: { index: number; error: { message: string } }[],
): void {
  const [first] = errors;
  if (first)
    throw new Error(
      `${step} the account ${uids[first.index]} failed: ${first.error.message}`,
    );
}

/** Accounts that the backup holds unchanged stay, so their owners remain signed in. */
export async function clearAccounts(
  backup: AsyncIterable<Account>,
): Promise<void> {
  const kept = new Map<string, object>();
  for await (const { metadata, ...account } of backup)
    kept.set(account.uid, account);
  const unwanted: string[] = [];
  for await (const { metadata, ...account } of readAccounts()) {
    if (!isDeepStrictEqual(kept.get(account.uid), account))
      unwanted.push(account.uid);
  }
  for await (const uids of inBatches(unwanted, 1000)) {
    if (uids[0] !== unwanted[0]) await pause(DELETION_GAP_MS);
    const { errors } = await answerOf(
      'Removing accounts',
      auth().deleteUsers(uids),
    );
    requireNoErrors('Removing', uids, errors);
  }
}

/** Takes at most 100, and passes over those that are there. */
export async function writeAccounts(accounts: Account[]): Promise<void> {
  const { users } = await answerOf(
    'Reading the accounts',
    auth().getUsers(accounts.map(({ uid }) => ({ uid }))),
  );
  const missing = accounts.filter(
    ({ uid }) => !users.some((user) => user.uid === uid),
  );
  if (missing.length === 0) return;
  const { errors } = await answerOf(
    'Writing accounts',
    auth().importUsers(missing),
  );
  const uids = missing.map(({ uid }) => uid);
  requireNoErrors('Writing', uids, errors);
}
