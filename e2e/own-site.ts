import { absentMember } from './accounts';
import {
  bucket,
  collections,
  database,
  disconnect,
  firestore,
} from './backend';
import { test as base } from './fixtures';
import { send } from './signed-in';
import { type Site, startSite } from './site-process';

async function empty(site: Site) {
  // A first login drops the pages that Next has kept.
  await absentMember({ site });
  const { FIREBASE_AUTH_EMULATOR_HOST: host, GCLOUD_PROJECT: project } =
    site.env;
  await Promise.all([
    send('DELETE', `http://${host}/emulator/v1/projects/${project}/accounts`),
    database(site).ref().remove(),
    bucket(site).deleteFiles(),
    ...collections().map(async (name) => {
      const { docs } = await firestore(site).collection(name).get();
      await Promise.all(docs.map(({ ref }) => ref.delete()));
    }),
  ]);
}

/**
 * Gives each test an empty site that no other test is using. Extend it with test fixtures only:
 * Playwright starts new workers, and so new sites, for each different set of worker fixtures.
 */
export const test = base.extend<{ site: Site }, { workerSite: Site }>({
  workerSite: [
    async ({}, provide) => {
      const site = await startSite({
        env: { STRIPE_WEBHOOK_SECRET: 'whsec_sample' },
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
