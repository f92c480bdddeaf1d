import 'server-only';
import { type Content, strayPrograms } from '@/lib/platform/content/content';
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

/** Refuses a change that would take from a page what it shows, or leave a program with no page. */
export async function requirePagesWhole(
  after: Content,
  before: Content,
): Promise<void> {
  const strayBefore = strayPrograms(before).map(({ id }) => id);
  for (const { id, name } of strayPrograms(after)) {
    if (strayBefore.includes(id)) continue;
    const at = after.programs.findIndex((each) => each.id === id);
    const fault = 'Choose a page that visitors can read.';
    throw new AppError('invalid', `${name} › Page: ${fault}`, {
      [`${at}.path`]: fault,
    });
  }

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
