import { randomUUID } from 'node:crypto';
import { deleteApp, initializeApp } from 'firebase-admin/app';
import { getAuth } from 'firebase-admin/auth';
import { getDatabase } from 'firebase-admin/database';
import { getFirestore } from 'firebase-admin/firestore';
import { getStorage } from 'firebase-admin/storage';
import { readSettings } from '@/lib/platform/config/settings';
import type { Site } from './site-process';

// What a site really holds, past the rules. With no argument, each is the shared site's.

export const database = (site?: Site) => clientsOf(site).database;
export const firestore = (site?: Site) => clientsOf(site).firestore;
export const bucket = (site?: Site) => clientsOf(site).bucket;

/** Auth reads its address from the environment at its first call, so it can reach only the site that is named there. */
export const auth = (site?: Site) => clientsOf(site).auth;

/** Call before stopping a private site, or its clients go on trying to reach it. */
export async function disconnect(site: Site) {
  const clients = connected.get(site);
  if (!clients) return;
  connected.delete(site);
  await clients.firestore.terminate();
  await deleteApp(clients.app);
}

const connected = new Map<Site | undefined, ReturnType<typeof connect>>();

function clientsOf(site?: Site) {
  if (!connected.has(site)) connected.set(site, connect(site?.env));
  return connected.get(site);
}

/** The SDKs take their addresses from the environment, at the moment that each client is made. */
function connect(variables = {}) {
  const before = { ...process.env };
  Object.assign(process.env, variables);
  try {
    if (!process.env.FIRESTORE_EMULATOR_HOST)
      throw new Error('No site is running. Call this inside a test or a hook.');
    const { projectId, databaseURL, storageBucket } = readSettings({
      GCLOUD_PROJECT: process.env.GCLOUD_PROJECT,
      FIREBASE_DATABASE_EMULATOR_HOST:
        process.env.FIREBASE_DATABASE_EMULATOR_HOST,
    }).project;
    const app = initializeApp(
      { projectId, databaseURL, storageBucket },
      randomUUID(),
    );
    return {
      app,
      auth: getAuth(app),
      database: getDatabase(app),
      firestore: getFirestore(app),
      bucket: getStorage(app).bucket(),
    };
  } finally {
    // Storage adds a variable of its own, which a site started later would inherit.
    for (const name of Object.keys(process.env))
      if (!(name in before)) delete process.env[name];
    Object.assign(process.env, before);
  }
}
