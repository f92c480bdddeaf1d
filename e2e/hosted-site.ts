import { cpSync, existsSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import path from 'node:path';
import { freePort, listen, LOOPBACK } from '../local/process/ports';
import { spawnTethered } from '../local/process/tethered';
import { PROJECT_ID, SERVICE_VARIABLES } from '../local/service';
import { temporaryFolder } from '../local/testing/temporary-folder';
import { blankSettings } from '../local/testing/test-settings';
import { claimBuild } from '../scripts/build-slots';
import { fingerprint } from '../scripts/fingerprint';
import { BUILDS_FOLDER } from '../scripts/next';

export const PUBLIC_ADDRESS = 'https://www.example.org';

/** The Node that apphosting.yaml pins, where .ci/run has provided it. */
export const NODE = process.env.HOSTED_NODE || process.execPath;

/** No such project exists. Only an id that begins with demo- may be pointed at loopback. */
export const PROJECT = {
  projectId: PROJECT_ID,
  apiKey: 'made-up',
  authDomain: `${PROJECT_ID}.firebaseapp.com`,
  databaseURL: `https://${PROJECT_ID}-default-rtdb.firebaseio.com`,
  storageBucket: `${PROJECT_ID}.appspot.com`,
};

export async function withNoBackend() {
  // Held, so that no other test's service can take the port. It hangs up on every caller.
  const nothing = createServer((socket) => socket.destroy());
  const deadEnd = `${LOOPBACK}:${await listen(nothing, 0)}`;
  const env = {
    ...process.env,
    ...blankSettings(),
    ...Object.fromEntries(SERVICE_VARIABLES.map((name) => [name, deadEnd])),
    GCE_METADATA_HOST: deadEnd,
    GCLOUD_PROJECT: PROJECT.projectId,
    NEXT_TELEMETRY_DISABLED: '1',
    NODE_ENV: 'production',
  };

  return { env, nothing };
}

export async function buildHosted(env: NodeJS.ProcessEnv) {
  const buildEnv = {
    ...env,
    // How App Hosting's adapter, @apphosting/adapter-nextjs, asks for standalone output.
    NEXT_PRIVATE_STANDALONE: 'true',
    FIREBASE_WEBAPP_CONFIG: JSON.stringify(PROJECT),
    SITE_URL: PUBLIC_ADDRESS,
  };
  return claimBuild({
    folder: path.join(BUILDS_FOLDER, 'hosted'),
    fingerprint: () => fingerprint('.', buildEnv) + NODE,
    onWait: () => undefined,
    async build(BUILD_DIR) {
      const next = spawnTethered(
        NODE,
        [require.resolve('next/dist/bin/next'), 'build'],
        { ...buildEnv, BUILD_DIR },
      );
      if ((await next.exited) !== 0) throw new Error(next.output());
    },
  });
}

/** The site as App Hosting builds and runs it, outside the checkout, with no backend to reach. */
export async function startHostedSite() {
  const { env, nothing } = await withNoBackend();
  const { slot, release } = await buildHosted(env);
  const folder = temporaryFolder();
  const copy = (from: string, to: string) =>
    cpSync(from, path.join(folder, to), {
      recursive: true,
      verbatimSymlinks: true,
    });
  copy(path.join(slot, 'standalone'), '.');
  copy(path.join(slot, 'static'), path.join(slot, 'static'));
  // The adapter leaves a folder alone if the build has traced any part of it.
  if (!existsSync(path.join(folder, 'public'))) copy('public', 'public');
  release();

  async function serve(services = {}) {
    const port = await freePort();
    const server = spawnTethered(NODE, [path.join(folder, 'server.js')], {
      ...env,
      ...services,
      HOME: folder,
      HOSTNAME: LOOPBACK,
      PORT: String(port),
    });
    if (!(await server.listensOn(port))) throw new Error(server.output());
    return {
      url: `http://localhost:${port}`,
      output: server.output,
      stop: server.stop,
    };
  }

  const alone = await serve();
  return {
    ...alone,
    /** The compiled site, for browser and server. */
    bundle: path.join(folder, slot),
    /** Starts another server from the same build, on these services. */
    serve,
    async stop() {
      await alone.stop();
      nothing.close();
      rmSync(folder, { recursive: true });
    },
  };
}
