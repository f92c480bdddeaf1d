import { applicationDefault } from 'firebase-admin/app';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { answerOf } from '../../lib/firebase/patience';

function gcloudFile(): string {
  const folder = process.env.APPDATA ?? path.join(homedir(), '.config');
  return path.join(folder, 'gcloud', 'application_default_credentials.json');
}

/**
 * Google's libraries find a lack of credentials slowly, and the Realtime Database then waits for
 * ever. So they are looked for here first.
 */
export async function requireCredentials(projectId: string): Promise<void> {
  const {
    GOOGLE_APPLICATION_CREDENTIALS: named,
    METADATA_SERVER_DETECTION,
    CLOUD_SHELL,
  } = process.env;
  const advice = [
    'Run these two commands, or set GOOGLE_APPLICATION_CREDENTIALS to a key file:',
    '  gcloud auth application-default login',
    `  gcloud auth application-default set-quota-project ${projectId}`,
  ].join('\n');

  if (named && !existsSync(named)) {
    throw new Error(
      `GOOGLE_APPLICATION_CREDENTIALS names ${path.resolve(named)}, which does not exist.`,
    );
  }
  const onGoogleCloud =
    CLOUD_SHELL || METADATA_SERVER_DETECTION === 'assume-present';
  if (!named && !onGoogleCloud && !existsSync(gcloudFile())) {
    throw new Error(
      `This computer has no Google credentials for the project ${projectId}. ${advice}`,
    );
  }
  await answerOf(
    'Checking your Google credentials',
    applicationDefault().getAccessToken(),
  ).catch((error: Error) => {
    throw new Error(`${error.message}\n${advice}`);
  });
}
