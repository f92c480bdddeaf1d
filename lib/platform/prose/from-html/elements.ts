import type { Element, Nodes } from 'hast';

export const names = (list: string): Set<string> => new Set(list.split(/\s+/));

/** Those that a browser sets on lines of their own. */
export const BLOCKS = names(`address article aside blockquote caption center dd
  details dialog dir div dl dt fieldset figcaption figure footer form h1 h2 h3 h4
  h5 h6 header hgroup hr legend li listing main menu nav ol p plaintext pre search
  section summary table tbody td tfoot th thead tr ul xmp`);

const NEVER_SHOWN = names(`annotation annotation-xml canvas datalist defs desc
  head metadata noembed noframes noscript rp script style template title xml`);

export type Style = Map<string, string>;

export function styleOf({ properties }: Element): Style {
  const style: Style = new Map();
  for (const rule of String(properties.style ?? '').split(';')) {
    const [name = '', value] = rule.toLowerCase().split(':');
    if (value) style.set(name.trim(), value.replace('!important', '').trim());
  }
  return style;
}

export const classOf = ({ properties }: Element): string =>
  Array.isArray(properties.className) ? properties.className.join(' ') : '';

export function isHidden(element: Element, style: Style): boolean {
  const { tagName, properties } = element;
  return (
    NEVER_SHOWN.has(tagName) ||
    (tagName === 'dialog' && !properties.open) ||
    (properties.hidden ?? false) !== false ||
    style.get('display') === 'none' ||
    style.get('opacity') === '0' ||
    style.get('mso-hide') === 'all' ||
    /(^| )(screen-reader-text|sr-only|visually-hidden)( |$)/.test(
      classOf(element),
    )
  );
}

export function textOf(node: Nodes): string {
  if (node.type === 'text') return node.value;
  if (node.type !== 'element' || isHidden(node, styleOf(node))) return '';
  return node.children.map(textOf).join('');
}

const POINTS: Record<string, number> = {
  pt: 1,
  px: 0.75,
  in: 72,
  cm: 28.35,
  mm: 2.835,
  em: 12,
};

/** A CSS length in points, or 0. */
export function pointsOf(length = ''): number {
  return (parseFloat(length) || 0) * (POINTS[length.slice(-2)] ?? 0);
}

export const wholeNumber = (value: unknown): number | undefined =>
  /^\d{1,9}$/.test(String(value)) ? Number(value) : undefined;
