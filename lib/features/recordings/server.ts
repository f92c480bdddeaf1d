import 'server-only';
import {
  changeFileFacts,
  keepFolder,
  listFiles,
  readFileFacts,
  saveFile,
} from '@/lib/firebase/files';
import type { Actor } from '@/lib/platform/identity/schema';
import { uploadTurns } from '@/lib/platform/rate-limit/records';
import { AppError } from '@/lib/shared/errors';
import { CACHING } from '@/lib/platform/http/file-caching';
import {
  EXTENSIONS,
  type Recording,
  RECORDING_URL,
  recordingSchema,
} from './recording';
import { recordings } from './records';

/** Null unless the address lies in this person's own folder. */
function ownPath(uid: string, url: string): string | null {
  const [, path, owner] = RECORDING_URL.exec(url) ?? [];
  return path && owner === uid ? path : null;
}

async function storedAt(path: string): Promise<Recording | undefined> {
  const facts = await readFileFacts(path);
  return recordingSchema.safeParse({
    url: `/media/${path}`,
    bytes: facts?.bytes,
    type: facts?.contentType,
    seconds: Number(facts?.metadata?.seconds),
  }).data;
}

export async function storeRecording(
  { uid }: Actor,
  id: string,
  bytes: Buffer,
): Promise<Recording> {
  await uploadTurns.require(uid, id);
  const folder = recordings.placeOf(uid, id);
  // A retry gets what the first try stored. Listeners hold parts of that file, so it is never replaced.
  const [earlier] = await listFiles(folder);
  const stored = earlier && (await storedAt(earlier.path));
  if (stored) return stored;

  // Pages that only show posts never load the parser.
  const { inspectRecording } = await import('./inspect');
  const { type, seconds } = await inspectRecording(bytes);
  const path = `${folder}/recording.${EXTENSIONS[type]}`;
  await saveFile(path, bytes, {
    contentType: type,
    cacheControl: CACHING.private,
    metadata: { seconds: String(seconds), wanted: new Date().toISOString() },
  });
  return { url: `/media/${path}`, bytes: bytes.length, type, seconds };
}

/** The facts as they were stored, whatever a browser says of them. */
export async function ownRecording(
  uid: string,
  url: string,
): Promise<Recording> {
  const path = ownPath(uid, url);
  const recording = path && (await storedAt(path));
  if (recording) return recording;
  throw new AppError(
    'invalid',
    'That recording is not one that you uploaded, or is no longer stored. Please choose it again.',
  );
}

/** Lets the CDN keep the recording of a post that has been published. */
export async function publishRecording(
  owner: string,
  url: string,
): Promise<void> {
  const path = ownPath(owner, url);
  if (path) await changeFileFacts(path, { cacheControl: CACHING.public });
}

export function keepRecording({ uid }: Actor, id: string): Promise<void> {
  return keepFolder(recordings.placeOf(uid, id));
}
