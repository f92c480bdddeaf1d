import { once } from 'node:events';
import { createServer } from 'node:net';
import path from 'node:path';
import { randomUUID } from 'node:crypto';
import {
  readSettings,
  type Settings,
} from '../../lib/platform/config/settings';
import { startBackend, type Backend } from '../../local/backend';
import { listen } from '../../local/process/ports';
import type { TetheredProcess } from '../../local/process/tethered';
import { buildIfStale, BUILDS_FOLDER, startServer } from '../next';
import { callJobs } from '../scheduler';

const FIRESTORE_NAMES: Record<Backend['firestore'], string> = {
  google: "Google's Firestore emulator",
  'built-in': 'the built-in Firestore',
  external: 'a Firestore emulator that was already running',
};

/** Serves the site until it is interrupted. With `--dev`, pages reload as they are edited. */
export async function run(args: string[]): Promise<void> {
  const unknown = args.find((arg) => arg !== '--dev');
  if (unknown)
    throw new Error(
      `Unknown option ${unknown}. Settings such as PORT go in .env.local.`,
    );
  const dev = args.includes('--dev');
  const settings = readSettings(process.env);
  const address = `http://localhost:${settings.port}`;
  const jobsSecret = settings.jobsSecret ?? randomUUID();
  const releasePort = await reservePort(settings.port);

  const stopping = new AbortController();
  const interrupted = once(stopping.signal, 'abort');
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.on(signal, () => stopping.abort());
  // The terminal may be gone by the time that the data is being saved.
  for (const stream of [process.stdout, process.stderr])
    stream.on('error', () => stopping.abort());

  let building: Promise<string> | undefined;
  function startBuild(): Promise<string> {
    building ??= dev
      ? Promise.resolve(path.join(BUILDS_FOLDER, `dev-${settings.port}`))
      : // A copy of the environment, so that the addresses added below stay out of the build.
        buildIfStale({ ...process.env }, stopping.signal);
    return building;
  }

  let backend: Backend | undefined;
  let server: TetheredProcess | undefined;
  try {
    if (settings.backend === 'local') {
      backend = await startBackend({
        dataDir: settings.dataDir,
        outgoing: true,
        onAccepted() {
          console.log('Starting the local backend…');
          // A failed build is reported below, once the backend can be stopped in good order.
          startBuild().catch(() => undefined);
        },
      });
      Object.assign(process.env, backend.variables);
      process.env.SITE_URL ||= address;
      process.env.JOBS_SECRET = jobsSecret;
      if (backend.wasEmpty && settings.sampleData) await fillWithSamples();
    }

    const BUILD_DIR = await startBuild();
    stopping.signal.throwIfAborted();
    await releasePort();
    server = await startServer(dev ? 'dev' : 'start', settings.port, {
      ...process.env,
      BUILD_DIR,
    });
    console.log(`\nBackend: ${describeBackend(settings, backend)}`);
    if (readSettings(process.env).mailbox)
      console.log(
        `Email: none leaves this computer. Read it at ${address}/mailbox`,
      );
    console.log(`Ready at ${address} (Ctrl-C stops it)\n`);

    if (backend) void callJobs(settings.port, jobsSecret, stopping.signal);
    await Promise.race([interrupted, server.exited]);
    if (!stopping.signal.aborted)
      throw new Error('The web server stopped unexpectedly.');
  } catch (error) {
    if (!stopping.signal.aborted) throw error;
  } finally {
    stopping.abort();
    await Promise.allSettled([building, server?.stop()]);
    await backend?.stop();
  }
  console.log('Stopped.');
}

/** Holding the port through the build means that it cannot be lost after the wait. */
async function reservePort(port: number): Promise<() => Promise<unknown>> {
  const placeholder = createServer((socket) => socket.destroy());
  await listen(placeholder, port).catch((error: NodeJS.ErrnoException) => {
    throw new Error(
      error.code === 'EADDRINUSE'
        ? `Port ${port} is in use. Stop whatever is using it, or set PORT to another number.`
        : `Port ${port} cannot be used (${error.code}). Set PORT to another number.`,
    );
  });
  return () => once(placeholder.close(), 'close');
}

/** These modules read the backend's addresses as they load, so they cannot be imported sooner. */
async function fillWithSamples(): Promise<void> {
  console.log('Adding sample content…');
  const { addSampleData } = await import('../../local/sample-data');
  const { closeAdmin } = await import('../../lib/firebase/admin');
  await addSampleData().finally(closeAdmin);
}

function describeBackend(
  settings: Settings,
  backend: Backend | undefined,
): string {
  if (!backend) return 'the Firebase project in your settings';
  return `local, with ${FIRESTORE_NAMES[backend.firestore]}; data in ${path.resolve(settings.dataDir)}`;
}
