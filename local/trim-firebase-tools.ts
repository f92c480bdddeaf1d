// Import this before any part of firebase-tools. Its Auth and Storage emulators import the whole
// Firebase CLI through these two modules, which download Java programs and report usage.
import { createRequire } from 'node:module';

const load = createRequire(__filename);

for (const name of ['emulator/downloadableEmulators', 'track']) {
  const file = load.resolve(`firebase-tools/lib/${name}`);
  load.cache[file] = { exports: {}, loaded: true } as NodeJS.Module;
}
