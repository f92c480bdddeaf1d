import { BLOCKS, names } from './elements';

const DEEPEST = 120;
const MOST_ATTRIBUTES = 200;

const VOID = names(`area base basefont bgsound br col embed frame hr image img
  input keygen link meta param source track wbr`);

// Each branch can end at the end of the text, so none is ever tried twice.
const MARKUP =
  /<!--(?:-?>|[^]*?(?:--!?>|$))|<[!?][^>]*>?|<(script|style|title|iframe|noembed|noframes|textarea)(?=[\s/>])[^]*?(?:<\/\1[^>]*>?|$)|<(\/?)([a-z][^\s/>]*)((?:[^>=]+|=\s*"[^"]*"|=\s*'[^']*'|=)*)>?/gi;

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

  return html.replace(
    MARKUP,
    (tag, _raw, slash?: string, given?: string, attributes: string = '') => {
      if (!given) return tag;
      const name = given.toLowerCase();
      if (name === 'html' || name === 'head' || name === 'body') return '';
      if (slash) {
        if (dropped.get(name)) return drop(name, -1);
        const stray = /^(p|br)$/.test(name) ? tag : BLOCKS.has(name) ? ' ' : '';
        const at = open.lastIndexOf(name);
        // A cell is not ended by the closing tag of something around its table.
        const fenced = name !== 'table' && at < open.lastIndexOf('table');
        return at < 0 || fenced ? stray : closeFrom(at);
      }
      const crowded =
        attributes.length > 2 * MOST_ATTRIBUTES &&
        attributes.replace(/"[^"]*"|'[^']*'/g, ' ').split(/[\s/]+/).length >
          MOST_ATTRIBUTES;
      const closing = closeImplied(name);
      const opening = closing + (crowded ? `<${name}>` : tag);
      if (VOID.has(name)) return opening;
      if (/(^|["'\s])\/$/.test(attributes)) return `${opening}</${name}>`;
      if (open.length >= DEEPEST + (HIDING.test(tag) ? 1 : 0))
        return closing + drop(name, 1);
      open.push(name);
      return opening;
    },
  );
}
