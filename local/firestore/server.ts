import { Firestore } from 'firebase-admin/firestore';
import path from 'node:path';
import { appendToJournal, openJournal, type Change } from '../journal';
import { LOOPBACK } from '../process/ports';
import { createSaver } from '../saver';
import { PROJECT_ID, type Service } from '../service';
import { startBuiltInFirestore } from './built-in';
import { startGoogleFirestore, type GoogleFirestore } from './google';
import { startRelay } from './relay';
import {
  decodeFields,
  encodeFields,
  savedFieldsSchema,
  type SavedFields,
} from '../../lib/firebase/document-values';

const BATCH_DOCUMENTS = 500;
/** One more document, of up to 1 MiB, must still fit in gRPC's limit of 4 MiB. */
const BATCH_BYTES = 1_000_000;

/** Serves Firestore from Google's emulator if given one, and otherwise from the built-in one. */
export async function startFirestore(
  folder: string,
  choosePort: () => Promise<number>,
  google: GoogleFirestore | undefined,
): Promise<Service> {
  const file = path.join(folder, 'firestore.jsonl');
  const documents = openJournal(file, savedFieldsSchema);
  const emulator = await (google
    ? startGoogleFirestore(google)
    : startBuiltInFirestore());
  const client = new Firestore({
    projectId: PROJECT_ID,
    host: `${LOOPBACK}:${emulator.port}`,
    ssl: false,
  });

  const unsaved = new Set<string>();
  const saver = createSaver('Firestore', async () => {
    const paths = [...unsaved];
    unsaved.clear();
    try {
      appendToJournal(file, await readDocuments(client, paths));
    } catch (error) {
      for (const documentPath of paths) unsaved.add(documentPath);
      throw error;
    }
  });

  async function stopEmulator(): Promise<void> {
    await client.terminate();
    await emulator.stop();
  }

  try {
    await loadDocuments(client, documents);
    const relay = await startRelay(
      await choosePort(),
      emulator.port,
      (paths) => {
        for (const documentPath of paths) unsaved.add(documentPath);
        saver.saveSoon();
      },
    );
    return {
      port: relay.port,
      async stop() {
        await relay.stop();
        await saver.finish().finally(stopEmulator);
      },
    };
  } catch (error) {
    await stopEmulator();
    throw error;
  }
}

async function readDocuments(
  client: Firestore,
  paths: string[],
): Promise<Change<SavedFields>[]> {
  if (paths.length === 0) return [];
  const snapshots = await client.getAll(
    ...paths.map((documentPath) => client.doc(documentPath)),
  );
  return snapshots.map((snapshot) => {
    const fields = snapshot.data();
    return [snapshot.ref.path, fields ? encodeFields(fields) : null];
  });
}

async function loadDocuments(
  client: Firestore,
  documents: Map<string, SavedFields>,
): Promise<void> {
  let batch = client.batch();
  let count = 0;
  let bytes = 0;
  for (const [documentPath, fields] of documents) {
    batch.create(client.doc(documentPath), decodeFields(fields, client));
    count += 1;
    bytes += Buffer.byteLength(JSON.stringify(fields));
    if (count === BATCH_DOCUMENTS || bytes > BATCH_BYTES) {
      await batch.commit();
      [batch, count, bytes] = [client.batch(), 0, 0];
    }
  }
  await batch.commit();
  // The first read takes about a second on Google's emulator, which would delay the first save.
  await client.doc('warm/up').get();
}
