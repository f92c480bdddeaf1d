import 'server-only';
import { randomUUID } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import type { Image, Paragraph, Root } from 'mdast';
import { visit } from 'unist-util-visit';
import { discardUpload, storePicture } from '@/lib/features/pictures/server';
import type { Actor } from '@/lib/platform/identity/schema';
import { figureUrl } from '@/lib/platform/prose/figure';
import { AppError } from '@/lib/shared/errors';
import { LIMITS } from '@/lib/shared/limits';
import type { Archive } from './archive';
import { inTurn } from './turns';

/** A browser gives up after a minute's silence. */
const PATIENCE_MS = 35_000;

const REASONS = {
  many: `A post can have ${LIMITS.postPictures} pictures.`,
  slow: 'There was no time for more. Add them one by one.',
  large: `The limit for a picture is ${LIMITS.fileBytes / 2 ** 20} MB.`,
  drawn:
    'The web cannot show drawings of that kind. In Word, choose Save as Picture and then PNG, and add that.',
  damaged: 'The file does not hold it whole. Add it by itself.',
};

export interface Figure {
  paragraph: Paragraph;
  image: Image;
  /** Where the archive has it. */
  path: string;
}

export function figuresIn(tree: Root): Figure[] {
  const figures: Figure[] = [];
  visit(tree, 'paragraph', (paragraph) => {
    const [image] = paragraph.children;
    if (image?.type === 'image')
      figures.push({ paragraph, image, path: image.url });
  });
  return figures;
}

/** Where each of a member's pictures will be, or an address as long. */
export const sampleUrl = ({ uid }: Actor): string =>
  figureUrl({
    url: `/media/blogImages/${uid}/${randomUUID()}/picture`,
    width: 1600,
    height: 4800,
  });

type Outcome = { url: string } | { reason: string };

async function store(
  actor: Actor,
  archive: Archive,
  path: string,
  id: string,
): Promise<Outcome> {
  if (/\.(emf|wmf|emz|wmz|pict?|eps)$/i.test(path))
    return { reason: REASONS.drawn };
  if ((archive.sizeOf(path) ?? 0) > LIMITS.fileBytes)
    return { reason: REASONS.large };
  const bytes = await buffer(archive.read(path, LIMITS.fileBytes)).catch(
    (error: unknown) => {
      if (error instanceof AppError) throw error;
    },
  );
  if (!bytes?.length) return { reason: REASONS.damaged };
  try {
    return {
      url: figureUrl(
        await storePicture(actor, { kind: 'blog', id, name: 'picture' }, bytes),
      ),
    };
  } catch (error) {
    if (
      error instanceof AppError &&
      ['invalid', 'too-large', 'too-many'].includes(error.code)
    )
      return { reason: error.message };
    throw error;
  }
}

function noteOf(reason: string, numbers: number[]): string {
  const [first = 0, last = 0] = [numbers[0], numbers.at(-1)];
  if (numbers.length === 1) return `Picture ${first} was left out. ${reason}`;
  const which =
    numbers.length > 2 && last - first === numbers.length - 1
      ? `${first} to ${last}`
      : new Intl.ListFormat('en').format(numbers.map(String));
  return `Pictures ${which} were left out. ${reason}`;
}

/** Stores the pictures as the member's own. One that cannot be leaves its caption in the text, and gives a note. */
export async function storeFigures(
  actor: Actor,
  archive: Archive,
  figures: Figure[],
  signal: AbortSignal,
): Promise<string[]> {
  const giveUpAt = performance.now() + PATIENCE_MS;
  const outcomes = new Map<string, Outcome>();
  const failures = new Map<string, number[]>();
  const ids: string[] = [];

  async function outcomeOf(path: string, at: number): Promise<Outcome> {
    if (at >= LIMITS.postPictures) return { reason: REASONS.many };
    const known = outcomes.get(path);
    if (known) return known;
    if (performance.now() > giveUpAt) return { reason: REASONS.slow };
    const id = randomUUID();
    ids.push(id);
    const outcome = await inTurn(() => store(actor, archive, path, id));
    outcomes.set(path, outcome);
    if (signal.aborted)
      throw new AppError('invalid', 'The request was cancelled.');
    return outcome;
  }

  try {
    for (const [at, { paragraph, image, path }] of figures.entries()) {
      const outcome = await outcomeOf(path, at);
      if ('url' in outcome) image.url = outcome.url;
      else {
        paragraph.children = [{ type: 'text', value: image.title ?? '' }];
        failures.set(outcome.reason, [
          ...(failures.get(outcome.reason) ?? []),
          at + 1,
        ]);
      }
    }
  } catch (error) {
    // Nobody will learn their addresses. Any that stay are swept away as unused.
    await Promise.allSettled(ids.map((id) => discardUpload(actor, 'blog', id)));
    throw error;
  }
  return [...failures].map(([reason, numbers]) => noteOf(reason, numbers));
}
