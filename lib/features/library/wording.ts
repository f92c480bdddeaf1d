import type { LibraryText } from '@/lib/platform/library/records';
import { routes } from '@/lib/shared/routes';
import { counted } from '@/lib/shared/text/counted';
import { foldedWords } from '@/lib/shared/text/fold';

export const NO_TEXT = 'The library has no such text.';

export const dashed = (address: string): string => address.replace('-', '–');

/** Such as "Thomas 3–5". What precedes the first passage has no number. */
export function citationOf(
  { names, title }: Pick<LibraryText, 'names' | 'title'>,
  address: string,
): string {
  const name = names[0] ?? title;
  return /^0\b/.test(address)
    ? `${name}, the opening${address.replace(/^0/, '').replace('-', ' to ')}`
    : `${name} ${dashed(address)}`;
}

export const anchorOf = (heading: string): string =>
  `at-${foldedWords(heading).join('-')}`;

export const passageCount = (count: number): string =>
  counted(count, 'passage');

/** With no id it is a new text. */
export const editPath = (id = ''): string =>
  `${routes.manageLibrary}/edit${id && `?text=${id}`}`;
