import { emptyBackend } from '@/testing/empty-backend';
import { absentMember } from './accounts';
import { bucket, database, disconnect, firestore } from './backend';
import { test as base } from './fixtures';
import { type Site, startSite } from './site-process';

export const JOBS_SECRET = 'a sample secret';

async function empty(site: Site) {
  // A first login drops the pages that Next has kept.
  await absentMember({ site });
  await emptyBackend(site.env, {
    database: database(site),
    bucket: bucket(site),
    firestore: firestore(site),
  });
}

/**
 * Gives each test an empty site that no other test is using. Extend it with test fixtures only:
 * Playwright starts new workers, and so new sites, for each different set of worker fixtures.
 */
export const test = base.extend<{ site: Site }, { workerSite: Site }>({
  workerSite: [
    async ({}, provide) => {
      const site = await startSite({
        env: { STRIPE_WEBHOOK_SECRET: 'whsec_sample', JOBS_SECRET },
      });
      await provide(site);
      await disconnect(site);
      await site.stop();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  site: async ({ workerSite }, provide) => {
    await empty(workerSite);
    await provide(workerSite);
  },
  baseURL: ({ site }, provide) => provide(site.url),
});
