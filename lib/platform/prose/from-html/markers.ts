import type { Element } from 'hast';
import { styleOf, textOf } from './elements';

/** Removes the bullet or number that Word writes out at the start of a list's paragraph, and gives it. */
export function takeMarker({ children }: Element): string | undefined {
  const commentAt = (words: string, from: number): number =>
    children.findIndex(
      (node, at) =>
        at >= from && node.type === 'comment' && node.value.includes(words),
    );
  const start = commentAt('if !supportLists', 0);
  const end = start < 0 ? -1 : commentAt('endif', start);
  if (end > 0)
    return children
      .splice(start, end - start)
      .map(textOf)
      .join('')
      .trim();

  for (const [at, node] of children.entries()) {
    if (node.type !== 'element') continue;
    const marker =
      styleOf(node).get('mso-list') === 'ignore'
        ? children.splice(at, 1).map(textOf).join('').trim()
        : takeMarker(node);
    if (marker !== undefined) return marker;
  }
  return undefined;
}

const ROMAN: Record<string, number> = { i: 1, v: 5, x: 10, l: 50, c: 100 };

function romanValue(numeral: string): number {
  const values = [...numeral].map((letter) => ROMAN[letter] ?? NaN);
  return values.reduce(
    (sum, value, at) => sum + (value < (values[at + 1] ?? 0) ? -value : value),
    0,
  );
}

/**
 * The number that a marker stands for, or null for a bullet. `exact` is false where the list will look different.
 * A marker with words of its own, such as "Article 2", gives nothing.
 */
export function readMarker(
  marker: string,
  previous = 0,
): { number: number | null; exact: boolean } | undefined {
  // Symbol fonts draw their bullets from letters.
  const isBullet = /^[lnopquvw]$/.test(marker)
    ? previous === 0
    : /^([^\da-zA-Z]?|[^\p{L}\p{N}]+)$/u.test(marker);
  if (isBullet) return { number: null, exact: true };
  const [, outer, count] =
    /^[([]?((?:\d{1,9}\.){0,8})(\d{1,9}|[a-z]{1,8})[.):\]]?$/.exec(
      marker.toLowerCase(),
    ) ?? [];
  if (!count) return undefined;
  if (/\d/.test(count)) return { number: Number(count), exact: !outer };

  // After z come aa and bb.
  const letter = /^(.)\1*$/.test(count)
    ? count.charCodeAt(0) - 96 + 26 * (count.length - 1)
    : NaN;
  const roman = romanValue(count);
  const number =
    [letter, roman].find((each) => each === previous + 1) ??
    (/^[cl]$/.test(count) ? letter : roman || letter);
  return number ? { number, exact: false } : undefined;
}
