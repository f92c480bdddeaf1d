import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { furnish } from '@/testing/furnish';
import { acceptsConnections } from '../local/process/ports';
import { type Relay, startRelay } from '../local/testing/relay';
import { blankSettings } from '../local/testing/test-settings';
import { absentMember } from './accounts';
import { database, disconnect, firestore } from './backend';
import { test as base, expect, unique } from './fixtures';
import { type Site, startSite } from './site-process';

const VARIABLES = {
  Auth: 'FIREBASE_AUTH_EMULATOR_HOST',
  Firestore: 'FIRESTORE_EMULATOR_HOST',
  Database: 'FIREBASE_DATABASE_EMULATOR_HOST',
  Storage: 'FIREBASE_STORAGE_EMULATOR_HOST',
};

export const SERVICES = Object.keys(VARIABLES);

/** A private site that reaches each service of its own backend through a relay. */
async function startFragileSite() {
  const { spawnBackend } = await import('../local/testing/spawn-backend.mjs');
  const dataDir = mkdtempSync(path.join(tmpdir(), 'union-e2e-'));
  const relays: Record<string, Relay> = {};
  const env = {};
  for (const name of SERVICES) {
    relays[name] = await startRelay();
    env[VARIABLES[name]] = relays[name].address;
  }

  let backend, site: Site, direct: Site;
  async function start() {
    [backend, site] = await Promise.all([
      spawnBackend(dataDir, {
        ...blankSettings(),
        LOCAL_FIRESTORE: 'built-in',
      }),
      startSite({ env, port: site?.port }),
    ]);
    direct = { ...site, env: backend.variables };
    for (const name of SERVICES)
      await relays[name].serve(backend.variables[VARIABLES[name]]);
  }
  await start();

  return {
    relays,
    url: site.url,
    output: () => site.output(),
    pid: () => site.pid,
    /** What is stored, past the relays. */
    database: () => database(direct),
    firestore: () => firestore(direct),
    absentMember: () => absentMember({ site }),
    /** A Buffer is sent as it is, and anything else as JSON. */
    async request(as, method: string, address: string, body?: unknown) {
      const response = await fetch(site.url + address, {
        method,
        headers: as ? { authorization: `Bearer ${as.token}` } : {},
        body: Buffer.isBuffer(body) ? body : JSON.stringify(body),
        // The browser's own patience is 30 s.
        signal: AbortSignal.timeout(20_000),
      });
      const text = await response.text();
      const isJson = response.headers.get('content-type')?.includes('json');
      return {
        status: response.status,
        text,
        body: isJson && JSON.parse(text),
      };
    },
    /** kill -9 of the site and of its backend. */
    async kill() {
      await Promise.all([site.kill(), backend.kill()]);
      await disconnect(direct);
      await expect.poll(() => acceptsConnections(site.port)).toBe(false);
    },
    start,
    async stop() {
      await disconnect(direct);
      await Promise.all([site.stop(), backend.stop()]);
      for (const name of SERVICES) relays[name].refuse();
      rmSync(dataDir, { recursive: true });
    },
  };
}

async function furnished() {
  const site = await startFragileSite();
  const [admin, member] = [
    await site.absentMember(),
    await site.absentMember(),
  ];
  await site.database().ref(`members/${admin.uid}/role`).set('admin');
  const people = { word: unique(), admin, member };
  const { request } = site;
  const made = await furnish({ ...people, request, database: site.database() });
  return { ...site, ...people, ...made };
}

export const test = base.extend<
  object,
  { site: Awaited<ReturnType<typeof furnished>> }
>({
  site: [
    async ({}, provide) => {
      const site = await furnished();
      await provide(site);
      await site.stop();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  baseURL: ({ site }, provide) => provide(site.url),
});
