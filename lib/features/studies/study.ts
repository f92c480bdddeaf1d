import 'server-only';
import type { Program } from '@/lib/platform/content/program-schema';
import { formatTuition } from '@/lib/platform/content/program-wording';
import { currentContent } from '@/lib/platform/content/read';
import { termsOf } from '@/lib/platform/content/terms';
import type { Actor } from '@/lib/platform/identity/schema';
import type { Sequel } from '@/lib/platform/records/sequel';
import { AppError, found } from '@/lib/shared/errors';
import { type Answers, enrolmentId } from './enrolment';
import { enrolments } from './records';
import type { Application } from './schema';
import { addAct } from './store';
import { markOfTerms } from './terms';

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
  ...sequels: Sequel[]
): Promise<void> {
  const deed = { type: 'withdrew' } as const;
  await addAct(actor, { program, student: actor.uid }, { id, ...deed }, () => ({
    deed,
    sequels,
  }));
}
