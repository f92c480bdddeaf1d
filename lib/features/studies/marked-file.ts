import 'server-only';
import { createHash } from 'node:crypto';
import {
  deleteFolder,
  listFiles,
  readFileFacts,
  saveFile,
} from '@/lib/firebase/files';
import type { Actor } from '@/lib/platform/identity/schema';
import { uploadTurns } from '@/lib/platform/rate-limit/records';
import { AppError } from '@/lib/shared/errors';
import { safeFileName } from '@/lib/shared/text/file-name';
import { inspectCoursework } from './coursework-file';
import type { Enrolment, WorkFile } from './enrolment';
import { leaversAmong } from './plans';
import { coursework } from './records';
import { enrolmentToJudge, requireOpen } from './store';
import type { Upload } from './work';

/** With the student's own files, so that it is in their download and goes with their account. */
const folderOf = (
  { uid }: Actor,
  { id, student }: Enrolment,
  upload: string,
): string =>
  coursework.placeOf(
    student,
    createHash('sha256')
      .update(`marked/${uid}/${id}/${upload}`)
      .digest('hex')
      .slice(0, 24),
  );

/** Stores a teacher's marked-up copy, for their decision to name. */
export async function storeMarkedFile(
  actor: Actor,
  record: string,
  { id, name, read }: Upload,
): Promise<void> {
  const enrolment = await enrolmentToJudge(actor, record);
  const folder = folderOf(actor, enrolment, id);
  // A retry. Feedback may name the file already, so it is never replaced.
  if ((await listFiles(folder)).length > 0) return;
  requireOpen(actor, enrolment, 'returned');
  await uploadTurns.require(actor.uid, id);
  const bytes = await read();
  const facts = inspectCoursework(safeFileName(name, 'feedback'), bytes);
  await saveFile(`${folder}/${facts.name}`, bytes, {
    contentType: facts.contentType,
    cacheControl: 'private, no-store',
  });
  if ((await leaversAmong([enrolment])).length > 0) await deleteFolder(folder);
}

export async function markedFile(
  actor: Actor,
  enrolment: Enrolment,
  upload: string,
): Promise<WorkFile> {
  const folder = folderOf(actor, enrolment, upload);
  const [file] = await listFiles(folder);
  const facts = file && (await readFileFacts(file.path));
  if (!facts)
    throw new AppError(
      'invalid',
      'The marked-up file did not arrive. Please choose it again.',
    );
  const { path } = file;
  const { bytes, contentType } = facts;
  return {
    name: path.slice(folder.length + 1),
    path,
    contentType,
    bytes,
    pages: null,
  };
}
