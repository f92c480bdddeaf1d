import 'server-only';
import { createHash } from 'node:crypto';
import { deleteFolder, readFile, saveFile } from '@/lib/firebase/files';
import { SHIPPED } from '@/lib/platform/content/content';
import type { Actor } from '@/lib/platform/identity/schema';
import { uploadTurns } from '@/lib/platform/rate-limit/records';
import { AppError, found } from '@/lib/shared/errors';
import { safeFileName } from '@/lib/shared/text/file-name';
import { inspectCoursework } from './coursework-file';
import { type Answers, enrolmentId } from './enrolment';
import { coursework, enrolments } from './records';
import type { Application } from './schema';
import { addAct, enrolmentFor, progressIn, requireOpen } from './store';

// What a student does. Each acts on the record of whoever asks, so nobody can name another's.

function offered(
  actor: Actor,
  program: string,
): { program: string; student: string } {
  found(
    SHIPPED.programs.find(({ id }) => id === program),
    'There is no such program.',
  );
  return { program, student: actor.uid };
}

export function saveDraft(
  actor: Actor,
  program: string,
  draft: Answers,
): Promise<void> {
  return enrolments.merge(enrolmentId(program, actor.uid), {
    ...offered(actor, program),
    draft,
  });
}

export async function apply(
  actor: Actor,
  program: string,
  { id, understood, ...answers }: Application,
): Promise<void> {
  const deed = { type: 'applied', answers } as const;
  await addAct(actor, offered(actor, program), { id, ...deed }, () => ({
    deed,
  }));
}

export async function withdraw(
  actor: Actor,
  program: string,
  id: string,
): Promise<void> {
  const deed = { type: 'withdrew' } as const;
  await addAct(actor, { program, student: actor.uid }, { id, ...deed }, () => ({
    deed,
  }));
}

interface Upload {
  id: string;
  name: string;
  /** Called only once the student is known to have work due. */
  read: () => Promise<Buffer>;
}

export async function handIn(
  actor: Actor,
  program: string,
  { id, name, read }: Upload,
): Promise<void> {
  const enrolment = await enrolmentFor(actor, enrolmentId(program, actor.uid));
  const type = 'handed-in';
  if (enrolment.history.some((act) => act.type === type && act.id === id))
    return;
  requireOpen(actor, enrolment, type);
  const step = progressIn(enrolment).step?.id ?? '';
  await uploadTurns.require(actor.uid, id);
  const bytes = await read();
  const facts = inspectCoursework(safeFileName(name, 'coursework'), bytes);

  // The folder depends on the content, so no later request can change what was handed in.
  const folder = coursework.placeOf(
    actor.uid,
    createHash('sha256')
      .update(`${program}/${id}`)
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
    await addAct(actor, enrolment, { id, type }, (before) => {
      if (progressIn(before).step?.id !== step)
        throw new AppError(
          'conflict',
          'Your earlier file was accepted while this one was on its way, so this one is not needed.',
        );
      return { deed: { type, step, file } };
    });
  } catch (error) {
    // After any other failure the act may land yet.
    if (
      error instanceof AppError &&
      ['conflict', 'forbidden', 'too-large'].includes(error.code)
    )
      await deleteFolder(folder);
    throw error;
  }
}

export async function readCoursework(
  actor: Actor,
  id: string,
  actId: string,
): Promise<{ bytes: Buffer; contentType: string }> {
  const { history } = await enrolmentFor(actor, id);
  const [file] = history.flatMap((act) =>
    act.type === 'handed-in' && act.id === actId ? act.file : [],
  );
  const missing = 'There is no such file.';
  const { path, contentType } = found(file, missing);
  return { bytes: found(await readFile(path), missing), contentType };
}
