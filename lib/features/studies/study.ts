import 'server-only';
import { createHash } from 'node:crypto';
import { deleteFolder, readFile, saveFile } from '@/lib/firebase/files';
import type { Program } from '@/lib/platform/content/program-schema';
import { formatTuition } from '@/lib/platform/content/program-wording';
import { currentContent } from '@/lib/platform/content/read';
import { termsOf } from '@/lib/platform/content/terms';
import type { Actor } from '@/lib/platform/identity/schema';
import { uploadTurns } from '@/lib/platform/rate-limit/records';
import { AppError, found } from '@/lib/shared/errors';
import { safeFileName } from '@/lib/shared/text/file-name';
import { inspectCoursework } from './coursework-file';
import { type Answers, enrolmentId } from './enrolment';
import { coursework, enrolments } from './records';
import type { Application } from './schema';
import { addAct, enrolmentFor, requireOpen } from './store';
import { markOfTerms, progressIn } from './terms';

// What a student does. Each acts on the record of whoever asks, so nobody can name another's.

async function programNow(id: string): Promise<Program> {
  const { programs } = await currentContent();
  return found(
    programs.find((program) => program.id === id),
    'There is no such program.',
  );
}

function requireOffered({ name, retired }: Program): void {
  if (retired)
    throw new AppError('conflict', `${name} no longer takes applications.`);
}

export async function saveDraft(
  actor: Actor,
  program: string,
  draft: Answers,
): Promise<void> {
  requireOffered(await programNow(program));
  await enrolments.merge(enrolmentId(program, actor.uid), {
    program,
    student: actor.uid,
    draft,
  });
}

export async function apply(
  actor: Actor,
  program: string,
  { id, understood, shown, ...answers }: Application,
): Promise<void> {
  const offer = await programNow(program);
  const deed = { type: 'applied', answers } as const;
  // Checked within, so that the retry of an application that landed still succeeds.
  await addAct(actor, { program, student: actor.uid }, { id, ...deed }, () => {
    requireOffered(offer);
    if (shown !== undefined && shown !== markOfTerms(offer))
      throw new AppError(
        'conflict',
        `This program has changed since the page was opened, so your application was not sent. Its cost is now: ${formatTuition(offer.tuition)}. Reload the page to read the rest, then send it again. What you typed is kept.`,
      );
    return { deed: { ...deed, terms: termsOf(offer) } };
  });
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
