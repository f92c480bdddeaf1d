import { readBackups } from '../../lib/site/backups/status';
import type { Finding } from './finding';

export async function checkBackups(): Promise<Finding> {
  const { kept, trouble } = await readBackups();
  const last = kept[0]
    ? `The last good backup is ${kept[0].name} (UTC).`
    : 'The site has not yet made a backup of itself.';
  // A site that is not live yet has had no night in which to make one.
  if (!kept[0]) return ['note', `${last} ${trouble}`.trim()];
  return trouble ? ['fix', `${trouble} ${last}`] : ['ok', last];
}
