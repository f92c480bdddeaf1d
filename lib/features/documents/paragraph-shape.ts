import type { Item } from './numbering';
import { isOn, type Settings, settingOf, type Style } from './styles';

/** In the twentieths of a point that Word measures by. */
const QUARTER_INCH = 360;

const KINDS: [RegExp, string][] = [
  [/^title$/, 'h1.MsoTitle'],
  [/^subtitle$/, 'p.MsoSubtitle'],
  [/caption|^(figure|illustration)$/, 'p.MsoCaption'],
  [/quot|^block ?text$/, 'p.MsoQuote'],
  [/\b(verse|poem|poetry)/, 'p.verse'],
  [/^(toc ?\d|toc ?heading|contents (\d|heading))$/, 'nav'],
  [/^list ?(paragraph|continue)/, 'p.MsoListParagraph'],
  [/^no ?spacing$/, 'p.MsoNoSpacing'],
];

/** The element and class that Word itself gives a paragraph of this style when it is copied. */
export function kindOf({ names }: Style, settings: Settings): string {
  const outline = settingOf(settings, 'w:outlineLvl').attributes.val ?? '';
  for (const name of names) {
    const [, kind] = KINDS.find(([pattern]) => pattern.test(name)) ?? [];
    const level = /^heading ?([1-9])$/.exec(name)?.[1];
    if (kind) return kind;
    // A style may be based on a heading for its looks alone.
    if (level && outline !== '9') return `h${Math.min(6, Number(level))}`;
  }
  return /^[0-5]$/.test(outline) ? `h${Number(outline) + 1}` : 'p.MsoNormal';
}

/** Its list and its margins, likewise. They are rounded, so that there can be only so many. */
export function cssOf(settings: Settings, item: Item | null): string {
  if (item) return `mso-list:l0 level${item.level}`;
  const { left, start, right, end, firstLine, hanging } = settingOf(
    settings,
    'w:ind',
  ).attributes;
  const points = (twips: number, most: number): number =>
    18 * Math.max(0, Math.min(most, Math.floor(twips / QUARTER_INCH) || 0));
  const tight =
    settingOf(settings, 'w:spacing').attributes.after === '0' ||
    isOn(settings, 'w:contextualSpacing');
  return [
    `margin-left:${points(Number(left ?? start ?? 0) - Number(hanging ?? 0), 10)}pt`,
    `margin-right:${points(Number(right ?? end), 1)}pt`,
    `text-indent:${points(Number(firstLine), 2)}pt`,
    tight ? 'margin-bottom:0' : '',
  ].join(';');
}
