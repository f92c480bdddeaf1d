import { getDatabase } from 'firebase-admin/database';
import { getFirestore } from 'firebase-admin/firestore';
import { getStorage } from 'firebase-admin/storage';
import { adminApp } from '@/lib/firebase/admin';

// What the backend really holds, past the rules and the product's own readers.

export const node = (path: string) => getDatabase(adminApp()).ref(path);

export const storedValue = async (path: string) =>
  (await node(path).get()).val();

export const document = (path: string) => getFirestore(adminApp()).doc(path);

export const storedDocument = async (path: string) =>
  (await document(path).get()).data();

export async function storedFiles(folder: string) {
  const bucket = getStorage(adminApp()).bucket();
  const [files] = await bucket.getFiles({ prefix: `${folder}/` });
  return files.map((file) => file.name).sort();
}
