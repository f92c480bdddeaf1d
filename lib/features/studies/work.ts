import 'server-only';
import { createHash } from 'node:crypto';
import { deleteFolder, readFile, saveFile } from '@/lib/firebase/files';
import type { Actor } from '@/lib/platform/identity/schema';
import type { Written } from '@/lib/platform/prose/draw';
import { picturesIn } from '@/lib/platform/prose/pictures';
import { uploadTurns } from '@/lib/platform/rate-limit/records';
import { AppError, found } from '@/lib/shared/errors';
import { safeFileName } from '@/lib/shared/text/file-name';
import { inspectCoursework } from './coursework-file';
import { enrolmentId, type Typed, type WorkFile } from './enrolment';
import { coursework } from './records';
import type { TypedWork } from './schema';
import { addAct, enrolmentFor, requireOpen } from './store';
import { type Held, progressIn } from './terms';

const type = 'handed-in';
const NO_FILE = 'There is no such file.';

interface Work extends Omit<WorkFile, 'path' | 'bytes'> {
  id: string;
  /** The piece of work that it is meant for. */
  step: string;
  bytes: Buffer;
  typed?: Typed;
}

async function receive(
  actor: Actor,
  enrolment: Held,
  { id, step, bytes, typed, ...facts }: Work,
): Promise<void> {
  // The folder depends on the content, so no later request can change what was handed in.
  const folder = coursework.placeOf(
    actor.uid,
    createHash('sha256')
      .update(`${enrolment.program}/${id}`)
      .update(bytes)
      .digest('hex')
      .slice(0, 24),
  );
  const file = {
    ...facts,
    path: `${folder}/${facts.name}`,
    bytes: bytes.length,
  };
  await saveFile(file.path, bytes, {
    contentType: file.contentType,
    cacheControl: 'private, no-store',
  });
  try {
    await addAct(
      actor,
      enrolment,
      { id, type, ...(typed && { file }) },
      (before) => {
        if (progressIn(before).step?.id !== step)
          throw new AppError(
            'conflict',
            typed
              ? 'Your earlier work was accepted while you were writing, so this is not needed.'
              : 'Your earlier file was accepted while this one was on its way, so this one is not needed.',
          );
        return { deed: { type, step, file, ...(typed && { typed }) } };
      },
    );
  } catch (error) {
    // After any other failure the act may land yet.
    if (
      error instanceof AppError &&
      ['conflict', 'forbidden', 'too-large'].includes(error.code) &&
      !enrolment.history.some(
        (act) => 'file' in act && act.file?.path.startsWith(folder),
      )
    )
      await deleteFolder(folder);
    throw error;
  }
}

export interface Upload {
  id: string;
  name: string;
  /** Called only once the sender is known to have the right. */
  read: () => Promise<Buffer>;
}

export async function handIn(
  actor: Actor,
  program: string,
  { id, name, read }: Upload,
): Promise<void> {
  const enrolment = await enrolmentFor(actor, enrolmentId(program, actor.uid));
  if (enrolment.history.some((act) => act.type === type && act.id === id))
    return;
  requireOpen(actor, enrolment, type);
  const step = progressIn(enrolment).step?.id ?? '';
  await uploadTurns.require(actor.uid, id);
  const bytes = await read();
  const facts = inspectCoursework(safeFileName(name, 'coursework'), bytes);
  await receive(actor, enrolment, { ...facts, id, step, bytes });
}

function countWords(text: string): number {
  const words = text.replace(/\]\([^)\s]{0,2000}\)/g, '');
  return (
    words.match(/[\p{sc=Han}]|[\p{L}\p{N}][\p{L}\p{N}\p{M}'’-]*/gu)?.length ?? 0
  );
}

/** The text is stored as a file, since a record could not hold many drafts of a thesis. */
export async function handInTyped(
  actor: Actor,
  program: string,
  id: string,
  { step, content, markdown }: TypedWork,
): Promise<void> {
  const enrolment = await enrolmentFor(actor, enrolmentId(program, actor.uid));
  // A retry goes on, to be compared with what arrived.
  if (!enrolment.history.some((act) => act.type === type && act.id === id))
    requireOpen(actor, enrolment, type);
  await uploadTurns.require(actor.uid, id);
  await receive(actor, enrolment, {
    id,
    step,
    bytes: Buffer.from(content),
    name: `${step}.${markdown ? 'md' : 'txt'}`,
    contentType: 'text/plain; charset=utf-8',
    pages: null,
    typed: {
      markdown,
      words: countWords(content),
      pictures: picturesIn(content),
    },
  });
}

/** Work that was handed in, or a marked-up copy of it. */
export async function readCoursework(
  actor: Actor,
  id: string,
  actId: string,
): Promise<{ bytes: Buffer; contentType: string; typed?: Typed }> {
  const { history } = await enrolmentFor(actor, id);
  const [stored] = history.flatMap((act) =>
    'file' in act && act.file && act.id === actId
      ? { ...act.file, typed: 'typed' in act ? act.typed : undefined }
      : [],
  );
  const { path, contentType, typed } = found(stored, NO_FILE);
  return { bytes: found(await readFile(path), NO_FILE), contentType, typed };
}

export async function readTyped(
  actor: Actor,
  id: string,
  actId: string,
): Promise<Written> {
  const { bytes, typed } = await readCoursework(actor, id, actId);
  const { markdown } = found(typed, 'That work was handed in as a file.');
  return { content: bytes.toString(), markdown };
}
