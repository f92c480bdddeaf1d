import { runningServices } from '../local/testing/test-settings';
import { collectionNames } from '../testing/collection-names.mjs';
import { startSite } from './site-process';

/** Starts the copy of the site that the specs share, and returns what stops it. */
export default async function globalSetup(): Promise<() => Promise<void>> {
  console.log('Starting the site, after building it if it has changed…');
  const site = await startSite({ env: runningServices() });
  Object.assign(process.env, site.env, {
    E2E_BASE_URL: site.url,
    TEST_COLLECTIONS: collectionNames(),
    METADATA_SERVER_DETECTION: 'none',
  });
  return site.stop;
}
