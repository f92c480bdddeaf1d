import 'server-only';
import { randomUUID } from 'node:crypto';
import type { Actor } from '@/lib/platform/identity/schema';
import { isTooIntricate } from '@/lib/platform/prose/bounds';
import { writeProse } from '@/lib/platform/prose/write';
import { uploadTurns } from '@/lib/platform/rate-limit/records';
import { LIMITS } from '@/lib/shared/limits';
import { convertDocument } from './convert';
import { figuresIn, sampleUrl, storeFigures } from './figures';
import { tooLarge } from './refusals';
import type { OpenedDocument } from './schema';
import { inTurn } from './turns';

/** Turns a Word file into the makings of a post. Only its pictures are stored. */
export async function openDocument(
  actor: Actor,
  name: string,
  bytes: Buffer,
  signal: AbortSignal,
): Promise<OpenedDocument> {
  await uploadTurns.require(actor.uid, randomUUID());
  const { title, tree, notes, archive } = await inTurn(() =>
    convertDocument(bytes, name),
  );

  // Measured before any picture is stored, so that a refusal is quick and leaves nothing.
  const figures = figuresIn(tree);
  for (const [at, { image }] of figures.entries())
    image.url = at < LIMITS.postPictures ? sampleUrl(actor) : '';
  const sample = writeProse(tree);
  if (sample.length > LIMITS.post) throw tooLarge('long');
  if (isTooIntricate(sample)) throw tooLarge('intricate');
  if (figures.length === 0) return { title, content: sample, notes };

  const failures = await storeFigures(actor, archive, figures, signal);
  return { title, content: writeProse(tree), notes: [...failures, ...notes] };
}
