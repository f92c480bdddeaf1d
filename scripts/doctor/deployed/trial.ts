import { getFirestore } from 'firebase-admin/firestore';
import { deleteApp, initializeApp, setLogLevel } from 'firebase/app';
import { adminApp } from '../../../lib/firebase/admin';
import { settings } from '../../../lib/platform/config/server';
import { refuseDuringRestore } from '../../backup/unfinished-restore';
import { type Finding, faultsIn, type Report } from '../finding';
import type { Hosted } from '../settings';
import { logIn, removeTrialAccount, setStanding } from './account';
import { tryIndexes } from './indexes';
import {
  tryAsMember,
  tryAsSuspended,
  tryAsVisitor,
  tryServersStores,
} from './rules';
import { removeTrialEvent, tryHealth, trySweep, tryUpload } from './server';

async function cleanUp(): Promise<Finding[]> {
  await removeTrialEvent();
  await removeTrialAccount();
  return [['ok', 'The trial account is deleted, with all that it made.']];
}

/** Uses the site as a visitor, a member and its scheduler would. */
export async function tryDeployment(
  hosted: Hosted,
  report: Report,
): Promise<void> {
  const { backend, project, ...here } = settings();
  const deployed = (name: string): string | undefined =>
    backend === 'firebase' ? hosted[name]?.value?.toString() : undefined;
  const siteUrl = new URL(deployed('SITE_URL') ?? here.siteUrl).origin;
  const [owner] =
    deployed('ADMIN_EMAILS')?.match(/[^\s,;]+/) ?? here.adminEmails;
  if (!owner)
    throw new Error('Set ADMIN_EMAILS. The first is sent a test email.');

  await refuseDuringRestore();
  await cleanUp();
  // The SDK would warn of each refusal.
  setLogLevel('error');
  const app = initializeApp(project);
  let token = '';
  try {
    await report('The site', () => tryHealth(siteUrl));
    await report('Indexes', () => tryIndexes(getFirestore(adminApp())));
    await report('Rules, before logging in', () => tryAsVisitor(app));
    await report('Logging in', async () => {
      token = await logIn(app, siteUrl);
      await setStanding('active');
      return [['ok', 'An emailed link logs someone in.']];
    });
    if (token) {
      await report('Uploads', () => tryUpload(siteUrl, token));
      await report('Rules, once logged in', async () => [
        ...(await tryAsMember(app)),
        ...(process.env.FIRESTORE_EMULATOR_HOST
          ? [
              [
                'note',
                'The local Firestore and Storage have no rules to try.',
              ] satisfies Finding,
            ]
          : await tryServersStores(app).catch(faultsIn)),
        ...(await setStanding('suspended').then(() => tryAsSuspended(app))),
      ]);
    }
    // The wait is when someone would interrupt, and the sweep may make a backup.
    await removeTrialAccount();
    await report('Jobs and email, which can take two minutes', () =>
      trySweep(owner),
    );
  } finally {
    await deleteApp(app);
    await report('Cleaning up', cleanUp);
  }
}
