import { SETTING_NAMES } from '../../lib/platform/config/settings';
import { SERVICE_VARIABLES } from '../service';

/** Every setting, emptied. An empty value counts as unset, and `.env.local` cannot replace it. */
export function blankSettings() {
  const names = [
    ...SETTING_NAMES,
    ...SERVICE_VARIABLES,
    'LOCAL_MAILBOX',
    'GOOGLE_APPLICATION_CREDENTIALS',
  ];
  return {
    ...Object.fromEntries(names.map((name) => [name, ''])),
    METADATA_SERVER_DETECTION: 'none',
  };
}

/** The services that are already running, as under `firebase emulators:exec`. */
export function runningServices(
  env: Record<string, string | undefined> = process.env,
) {
  return Object.fromEntries(
    SERVICE_VARIABLES.map((name) => [name, env[name] ?? '']),
  );
}
