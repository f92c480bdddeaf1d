import { mkdtempSync, readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { SETTING_NAMES } from '../../lib/platform/config/settings';
import { startBackend } from '../../local/backend';
import { freePort } from '../../local/process/ports';
import { SERVICE_VARIABLES } from '../../local/service';
import { buildIfStale, startServer } from '../next';
import { type MailSink, startMailSink } from './mail-sink';
import { startTap, type Tap } from './tap';

export const SEMINARY_PAGE = '/seminary/foundations';

export const BENCH_EMAIL = 'bench@example.org';
export const JOBS_SECRET = 'a sample secret';

export type Stops = (() => Promise<unknown>)[];

export interface BenchSite {
  url: string;
  firestore: string;
  taps: Tap[];
  memoryFile: string;
  mail: MailSink;
  /** Replaces the web server with a new one. */
  restart: () => Promise<void>;
  /** Calls the API as a sample member. */
  ask: (method: string, route: string, body?: BodyInit) => Promise<Response>;
}

/** The server's settings that `apphosting.yaml` makes, so that memory is measured as it is deployed. */
export function hosting(): { memoryMiB: number; env: Record<string, string> } {
  const yaml = readFileSync('apphosting.yaml', 'utf8').replace(
    /^\s*#.*$/gm,
    '',
  );
  const variables = yaml.matchAll(
    /variable: (NODE_OPTIONS|MALLOC_\w+)\s+value: '?([^'\n]+)/g,
  );
  return {
    memoryMiB: Number(/memoryMiB: (\d+)/.exec(yaml)?.[1] ?? 512),
    env: Object.fromEntries(
      [...variables].map(([, name, value]) => [name, value]),
    ),
  };
}

async function sampleToken(authHost: string): Promise<string> {
  const id_token = JSON.stringify({
    sub: 'bench',
    email: BENCH_EMAIL,
    email_verified: true,
    name: 'Sample Uploader',
  });
  const response = await fetch(
    `http://${authHost}/identitytoolkit.googleapis.com/v1/accounts:signInWithIdp?key=local`,
    {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({
        requestUri: 'http://localhost',
        postBody: String(
          new URLSearchParams({ providerId: 'google.com', id_token }),
        ),
      }),
    },
  );
  return (await response.json()).idToken;
}

/** A production build on an empty backend in a temporary folder. No setting can point it at anyone's data. */
export async function startBenchSite(stops: Stops): Promise<BenchSite> {
  for (const name of [...SETTING_NAMES, ...SERVICE_VARIABLES])
    process.env[name] = '';
  const BUILD_DIR = await buildIfStale(
    { ...process.env },
    new AbortController().signal,
  );

  const folder = mkdtempSync(path.join(tmpdir(), 'union-bench-'));
  stops.push(() => rm(folder, { recursive: true, force: true }));
  const { variables, firestore, stop } = await startBackend({
    dataDir: path.join(folder, 'data'),
  });
  stops.push(stop, async () =>
    (await import('../../lib/firebase/admin')).closeAdmin(),
  );
  Object.assign(process.env, variables);

  const database = await startTap(variables.FIREBASE_DATABASE_EMULATOR_HOST);
  const documents = await startTap(variables.FIRESTORE_EMULATOR_HOST);
  const port = await freePort();
  const url = `http://localhost:${port}`;
  const memoryFile = path.join(folder, 'memory');
  const { env } = hosting();
  const mail = await startMailSink();
  stops.push(mail.stop);
  const start = (): ReturnType<typeof startServer> =>
    startServer('start', port, {
      ...process.env,
      ...env,
      BUILD_DIR,
      SITE_URL: url,
      SMTP_URL: mail.url,
      MAIL_FROM: 'office@example.org',
      JOBS_SECRET,
      FIREBASE_DATABASE_EMULATOR_HOST: database.address,
      FIRESTORE_EMULATOR_HOST: documents.address,
      NODE_OPTIONS: `${env.NODE_OPTIONS ?? ''} --import ${pathToFileURL(path.join(__dirname, 'memory-probe.mjs'))}`,
      BENCH_MEMORY_FILE: memoryFile,
    });
  let server = await start();
  stops.push(() => server.stop());
  async function restart(): Promise<void> {
    await server.stop();
    server = await start();
  }

  const authorization = `Bearer ${await sampleToken(variables.FIREBASE_AUTH_EMULATOR_HOST)}`;
  async function ask(
    method: string,
    route: string,
    body?: BodyInit,
  ): Promise<Response> {
    const response = await fetch(url + route, {
      method,
      body,
      headers: { authorization },
    });
    if (!response.ok)
      throw new Error(
        `${method} ${route} answered ${response.status}: ${await response.text()}`,
      );
    return response;
  }
  await ask('POST', '/api/session', '{}');
  return {
    url,
    firestore,
    taps: [database, documents],
    memoryFile,
    mail,
    restart,
    ask,
  };
}
