import { visible } from './fold';

/** The first letter or digit of a name, with its accents. */
export function initialOf(name: string): string {
  const [, letter = '?', accents = ''] =
    /([\p{L}\p{N}])(\p{M}*)/u.exec(visible(name).normalize('NFC')) ?? [];
  const upper = letter.toUpperCase();
  // Some letters, such as ß, have two capitals.
  return (upper.length > letter.length ? letter : upper) + accents;
}
