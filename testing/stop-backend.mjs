import { rmSync } from 'node:fs';

/** Jest's global teardown for the server tests. */
export default async function stopBackend() {
  const { backend, dataDir } = globalThis.testBackend;
  await backend.stop();
  rmSync(dataDir, { recursive: true });
}
