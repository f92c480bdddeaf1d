import { type Firestore, getFirestore } from 'firebase-admin/firestore';
import { adminApp } from '../../lib/firebase/admin';
import { decodeFields } from '../../lib/firebase/document-values';
import { answerOf } from '../../lib/firebase/patience';
import type { Saved } from '../../lib/site/backups/format';
import { documentPages, itemsOf } from '../../lib/site/backups/sources';
import { inBatches } from '../operator/batches';

const firestore = (): Firestore => getFirestore(adminApp());

export const readDocuments = (): AsyncGenerator<Saved<'documents'>> =>
  itemsOf(documentPages());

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
