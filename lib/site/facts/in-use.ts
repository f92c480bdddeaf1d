import 'server-only';
import type { Content } from '@/lib/platform/content/content';
import { pageFile } from '@/lib/platform/content/original';
import { AppError } from '@/lib/shared/errors';

interface Named {
  /** The piece that shows it, and the setting that names it. */
  piece: string;
  setting: string;
  id: string;
  words: string;
}

const namedIn = ({ seminary, topics }: Content): Named[] => [
  ...Object.entries(seminary.lists).map(([id, { title = id }]) => ({
    piece: 'FactList',
    setting: 'name',
    id,
    words: `The list “${title}”`,
  })),
  ...topics.map(({ id, title }) => ({
    piece: 'Card',
    setting: 'topic',
    id,
    words: `The card “${title}”`,
  })),
];

const shows = (body: string, { piece, setting, id }: Named): boolean =>
  [
    ...body.matchAll(
      new RegExp(`(?<!\\\\)<${piece}\\s+${setting}\\s*=\\s*["']([^"']*)`, 'g'),
    ),
  ].some(([, named]) => named === id);

/** Refuses a change that would take from a page what it shows. */
export async function requirePagesWhole(
  after: Content,
  before: Content,
): Promise<void> {
  const kept = namedIn(after);
  const gone = namedIn(before).filter(
    ({ piece, id }) =>
      !kept.some((each) => each.piece === piece && each.id === id),
  );
  if (gone.length === 0) return;
  for (const { title, body, file } of [...after.pages, ...after.hiddenPages]) {
    const words = body ?? (file ? await pageFile(file) : '');
    const used = gone.find((each) => shows(words, each));
    if (used)
      throw new AppError(
        'invalid',
        `${used.words} cannot be removed, because the page “${title}” shows it. Take it out of that page first.`,
      );
  }
}
