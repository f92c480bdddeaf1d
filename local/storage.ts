import './trim-firebase-tools';
import { EmulatorRegistry } from 'firebase-tools/lib/emulator/registry';
import { StorageEmulator } from 'firebase-tools/lib/emulator/storage';
import { StoredFileMetadata } from 'firebase-tools/lib/emulator/storage/metadata';
import { createApp } from 'firebase-tools/lib/emulator/storage/server';
import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { damagedFileError } from './files';
import { appendToJournal, openJournal } from './journal';
import { listen, LOOPBACK } from './process/ports';
import { closeHttpServer, createHttpServer } from './process/http-server';
import { PROJECT_ID, type Service } from './service';

const objectSchema = z.object({
  blob: z.uuid(),
  metadata: z.looseObject({
    size: z.number(),
    md5Hash: z.string(),
    crc32c: z.string(),
  }),
});

type SavedObject = z.infer<typeof objectSchema>;

/** The emulator keeps its blobs straight in the data folder, so that no image is ever copied. */
export async function startStorage(
  folder: string,
  port: number,
): Promise<Service> {
  const file = path.join(folder, 'storage.jsonl');
  const blobFolder = path.join(folder, 'storage');
  const objects = openObjects(file, blobFolder);

  class DurableStorage extends StorageEmulator {
    override getPersistenceTmpDir(): string {
      return blobFolder;
    }
  }
  const emulator = new DurableStorage({
    projectId: PROJECT_ID,
    host: LOOPBACK,
    port,
    rules: [],
  });
  for (const [name, { blob, metadata }] of objects) {
    const key = path.normalize(name);
    emulator._persistence._diskPathMap.set(key, blob);
    emulator._files.set(key, {
      metadata: StoredFileMetadata.fromJSON(
        JSON.stringify(metadata),
        emulator._cloudFunctions,
      ),
    });
  }
  saveChanges(emulator, file, blobFolder);

  EmulatorRegistry.set('storage', emulator);
  const server = createHttpServer(await createApp(PROJECT_ID, emulator));
  return {
    port: await listen(server, port),
    stop: async () => closeHttpServer(server),
  };
}

function openObjects(
  file: string,
  blobFolder: string,
): Map<string, SavedObject> {
  mkdirSync(blobFolder, { recursive: true });
  const unclaimed = new Set(readdirSync(blobFolder));
  if (unclaimed.size > 0 && !existsSync(file)) {
    throw damagedFileError(blobFolder, 'its index, storage.jsonl, is missing');
  }

  const objects = openJournal(file, objectSchema);
  for (const [name, { blob }] of objects) {
    if (!unclaimed.delete(blob)) {
      throw damagedFileError(
        blobFolder,
        `${blob}, which holds ${name}, is missing`,
      );
    }
  }
  // What remains was being uploaded or deleted when the backend last stopped.
  for (const blob of unclaimed) rmSync(path.join(blobFolder, blob));
  return objects;
}

function saveChanges(
  emulator: StorageEmulator,
  file: string,
  blobFolder: string,
): void {
  const blobs = emulator._persistence._diskPathMap;
  const replacedBlobs: string[] = [];

  // A blob goes only once the journal has stopped naming it, or a crash could leave a gap.
  emulator._persistence.deleteFile = (key) => {
    const blob = blobs.get(key);
    if (blob) replacedBlobs.push(blob);
    blobs.delete(key);
  };

  // The emulator calls this after every change, to trigger Cloud Functions.
  emulator._cloudFunctions.dispatch = (_action, { bucket, name }) => {
    const key = path.join(bucket, name);
    const stored = emulator._files.get(key);
    const metadata: unknown =
      stored && JSON.parse(StoredFileMetadata.toJSON(stored.metadata));
    const removable = replacedBlobs.splice(0);
    appendToJournal(file, [
      [`${bucket}/${name}`, stored ? { blob: blobs.get(key), metadata } : null],
    ]);
    for (const blob of removable)
      rmSync(path.join(blobFolder, blob), { force: true });
  };
}
