import { type Firestore, getFirestore } from 'firebase-admin/firestore';
import { adminApp } from '../../lib/firebase/admin';
import { COLLECTIONS } from '../../lib/site/records';
import { decodeFields, encodeFields } from '../../local/firestore/values';
import { inBatches } from '../operator/batches';
import { answerOf } from '../operator/patience';
import { everyDocument } from '../operator/stored';
import type { Saved } from './format';

const firestore = (): Firestore => getFirestore(adminApp());

export async function* readDocuments(): AsyncGenerator<Saved<'documents'>> {
  for (const { name } of COLLECTIONS) {
    for await (const document of everyDocument(name))
      yield { path: document.ref.path, fields: encodeFields(document.data()) };
  }
}

export async function clearDocuments(): Promise<void> {
  for await (const documents of inBatches(readDocuments(), 200)) {
    const batch = firestore().batch();
    for (const { path } of documents) batch.delete(firestore().doc(path));
    await answerOf('Removing documents', batch.commit());
  }
}

export async function writeDocuments(
  documents: Saved<'documents'>[],
): Promise<void> {
  const batch = firestore().batch();
  for (const { path, fields } of documents)
    batch.set(firestore().doc(path), decodeFields(fields, firestore()));
  await answerOf('Writing documents', batch.commit());
}
