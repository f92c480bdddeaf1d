import { BLOCKS, names } from './elements';

const DEEPEST = 120;
const MOST_ATTRIBUTES = 200;

const VOID = names(`area base basefont bgsound br col embed frame hr image img
  input keygen link meta param source track wbr`);

// Each can end at the end of the text, so none is ever tried twice.
const COMMENT = /<!--(?:-?>|[^]*?(?:--!?>|$))|<[!?][^>]*>?/;
const UNSHOWN =
  /<(script|style|title|noembed|noframes)(?=[\s>])(?![^>]*\/>)[^]*?(?:<\/\1[^>]*>?|$)/;
const TAG = /<(\/?)([a-z][^\s/<>]*)((?:[^>=]+|=\s*"[^"]*"|=\s*'[^']*'|=)*)>?/;
const MARKUP = new RegExp(
  `${COMMENT.source}|${UNSHOWN.source}|${TAG.source}|<`,
  'gi',
);

/** Word sets off the marker of a list's item with these. */
const CONDITION = /^<!(--)?\[(if !supportLists|endif)\](--)?>$/;
const HIDING = /^<(template|noscript)|hidden|display:\s*none/i;

/** Each ends one of its family that is open, unless a list or table began since. */
const FAMILIES = [
  'li',
  'dt dd',
  'td th',
  'tr',
  'option',
  'h1 h2 h3 h4 h5 h6',
].map(names);
const PARAGRAPH = names('p');
const CONTAINERS = names('ul ol dl menu dir table select');

/**
 * The same HTML with every element closed in order, and none nested past a bound.
 * The parser recurses, and its time grows with the square of the depth and of a tag's attributes.
 */
export function shallow(html: string): string {
  const open: string[] = [];
  const dropped = new Map<string, number>();

  const closeFrom = (at: number): string =>
    at < 0
      ? ''
      : open.splice(at).reduceRight((tags, name) => `${tags}</${name}>`, '');

  function closeNearest(family?: Set<string>): string {
    if (!family) return '';
    const at = open.findLastIndex(
      (each) => family.has(each) || CONTAINERS.has(each),
    );
    return family.has(open[at] ?? '') ? closeFrom(at) : '';
  }

  const closeImplied = (name: string): string =>
    closeNearest(FAMILIES.find((family) => family.has(name))) +
    closeNearest(BLOCKS.has(name) ? PARAGRAPH : undefined);

  function drop(name: string, change: number): string {
    dropped.set(name, (dropped.get(name) ?? 0) + change);
    return BLOCKS.has(name) ? '<br><br>' : '';
  }

  function closing(name: string): string {
    if (dropped.get(name)) return drop(name, -1);
    const at = open.lastIndexOf(name);
    // A cell is not ended by the closing tag of something around its table.
    const fenced = name !== 'table' && at < open.lastIndexOf('table');
    if (at >= 0 && !fenced) return closeFrom(at);
    if (name === 'p' || name === 'br') return `</${name}>`;
    return BLOCKS.has(name) ? ' ' : '';
  }

  function opening(name: string, attributes: string): string {
    const crowded =
      attributes.length > 2 * MOST_ATTRIBUTES &&
      attributes.replace(/=\s*("[^"]*"|'[^']*')/g, ' ').split(/[\s/]+/).length >
        MOST_ATTRIBUTES;
    const tag = `<${name} ${crowded ? '' : attributes.replaceAll('<', '&lt;')}`;
    const before = closeImplied(name);
    if (VOID.has(name)) return `${before}${tag} />`;
    if (/(^|["'\s])\/$/.test(attributes)) return `${before}${tag}></${name}>`;
    if (open.length >= DEEPEST + (HIDING.test(tag) ? 1 : 0))
      return before + drop(name, 1);
    open.push(name);
    return `${before}${tag}>`;
  }

  return html.replace(
    MARKUP,
    (whole, _, slash: string, given?: string, attributes: string = '') => {
      if (whole === '<') return '&lt;';
      if (!given) return CONDITION.test(whole) ? whole : '';
      const name = given.toLowerCase();
      if (name === 'html' || name === 'head' || name === 'body') return '';
      return slash ? closing(name) : opening(name, attributes);
    },
  );
}
