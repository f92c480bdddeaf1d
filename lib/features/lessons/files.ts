import 'server-only';
import { EXTENSIONS } from '@/lib/features/recordings/recording';
import { inspectCoursework } from '@/lib/features/studies/coursework-file';
import type { Upload } from '@/lib/features/studies/work';
import {
  listFiles,
  readFile,
  readFileFacts,
  saveFile,
} from '@/lib/firebase/files';
import type { Actor } from '@/lib/platform/identity/schema';
import { requireFaculty } from '@/lib/platform/identity/server';
import { uploadTurns } from '@/lib/platform/rate-limit/records';
import { found } from '@/lib/shared/errors';
import { safeFileName } from '@/lib/shared/text/file-name';
import { idSchema } from '@/lib/shared/validate';
import { lessonFor } from './reading';
import { lessonFiles } from './records';
import type { Lesson, LessonFile } from './schema';

const NO_FILE = 'There is no such file.';

export const filesOf = ({ readings, recording }: Lesson): string[] => [
  ...readings.flatMap(({ kind, source }) => (kind === 'file' ? source : [])),
  ...(recording ? [recording.id] : []),
];

async function stored(
  program: string,
  id: string,
): Promise<(LessonFile & { path: string; contentType: string }) | null> {
  if (!idSchema.safeParse(id).success) return null;
  const folder = lessonFiles.placeOf(program, id);
  const [file] = await listFiles(folder);
  const facts = file && (await readFileFacts(file.path));
  if (!facts) return null;
  return {
    id,
    path: file.path,
    name: file.path.slice(folder.length + 1),
    bytes: facts.bytes,
    contentType: facts.contentType,
    seconds: Number(facts.metadata?.seconds) || null,
  };
}

/** The facts as they were stored, whatever a browser says of them. */
export async function fileFacts(
  program: string,
  id: string,
): Promise<LessonFile | null> {
  const file = await stored(program, id);
  return (
    file && { id, name: file.name, bytes: file.bytes, seconds: file.seconds }
  );
}

async function recordingFacts(
  bytes: Buffer,
): Promise<{ name: string; contentType: string; seconds: number }> {
  const { inspectRecording } =
    await import('@/lib/features/recordings/inspect');
  const { type, seconds } = await inspectRecording(bytes);
  return { name: `recording.${EXTENSIONS[type]}`, contentType: type, seconds };
}

export async function storeLessonFile(
  actor: Actor,
  program: string,
  kind: 'reading' | 'recording',
  { id, name, read }: Upload,
): Promise<LessonFile> {
  requireFaculty(actor);
  // A retry gets what the first try stored. A lesson may name it already, so it is never replaced.
  const earlier = await fileFacts(program, id);
  if (earlier) return earlier;
  await uploadTurns.require(actor.uid, id);
  const bytes = await read();
  const facts =
    kind === 'recording'
      ? await recordingFacts(bytes)
      : {
          ...inspectCoursework(safeFileName(name, 'reading'), bytes),
          seconds: null,
        };
  await saveFile(`${lessonFiles.placeOf(program, id)}/${facts.name}`, bytes, {
    contentType: facts.contentType,
    cacheControl: 'private, no-store',
    metadata: { seconds: String(facts.seconds ?? 0) },
  });
  return { id, name: facts.name, bytes: bytes.length, seconds: facts.seconds };
}

export async function readLessonFile(
  actor: Actor,
  program: string,
  lesson: string,
  id: string,
): Promise<{ bytes: Buffer; contentType: string }> {
  const named = filesOf(await lessonFor(actor, program, lesson)).includes(id);
  const { path, contentType } = found(
    named ? await stored(program, id) : null,
    NO_FILE,
  );
  return { bytes: found(await readFile(path), NO_FILE), contentType };
}
