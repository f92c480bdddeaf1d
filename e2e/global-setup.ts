import { execFileSync } from 'node:child_process';
import { runningServices } from '../local/testing/test-settings';
import { startSite } from './site-process';

/** In a process of its own, because the declarations are server code, which Playwright cannot load. */
function declaredCollections() {
  const print =
    "console.log(require('./lib/site/records').COLLECTIONS.map(({ name }) => name).join())";
  const flags = ['--conditions', 'react-server', '--require', 'tsx/cjs'];
  return String(execFileSync(process.execPath, [...flags, '-e', print])).trim();
}

/** Starts the copy of the site that the specs share, and returns what stops it. */
export default async function globalSetup(): Promise<() => Promise<void>> {
  console.log('Starting the site, after building it if it has changed…');
  const site = await startSite({ env: runningServices() });
  Object.assign(process.env, site.env, {
    E2E_BASE_URL: site.url,
    E2E_COLLECTIONS: declaredCollections(),
    METADATA_SERVER_DETECTION: 'none',
  });
  return site.stop;
}
