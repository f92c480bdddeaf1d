import { markup } from './paragraphs';
import type { Setting } from './setting';
import {
  drawShortcode,
  isKnown,
  isPlayer,
  type Shortcode,
} from './shortcode-html';

const TAG = /\[(\/?)([a-z][\w-]*)(?=[\s\]/=])([^[\]]*)\]/gi;
const ATTRIBUTE =
  /([\w-]*)\s*=\s*(?:"([^"]*)"|'([^']*)'|[“”″]([^“”″]*)[“”″]|(\S+))|(\S+)/g;
const MARKUP = markup('pre code script style');
const SHORTCODE_BLOCK = /<!-- wp:shortcode -->[^]*?<!-- \/wp:shortcode -->/g;

interface Open extends Shortcode {
  /** As it was typed. */
  typed: string;
  /** Whether it is a shortcode even if nothing closes it. */
  certain: boolean;
}

/** Tells `[gallery ids="1"]` and `[contact_form]` from an editor's `[sic]`, `[the Lord]` and `[video of the choir]`. */
function opening(
  typed: string,
  name: string,
  rest: string,
  inBlock: boolean,
): Open {
  const named = new Map<string, string>();
  const bare: string[] = [];
  const written = rest
    .replaceAll('&quot;', '"')
    .replace(/(?<=[\s"']|^)\/$/, '');
  for (const [, key, ...values] of written.matchAll(ATTRIBUTE)) {
    const value = values.find((each) => each !== undefined) ?? '';
    if (key) named.set(key.toLowerCase(), value);
    else bare.push(value);
  }
  const isVideoId = isPlayer(name) && bare.length === 1;
  const hasWords = !isVideoId && bare.some((each) => !/[/_\d]/.test(each));
  const hasSettings =
    /\w=["']/.test(written) || (/\w=\S/.test(written) && !hasWords);
  const isNamedLikeOne = isKnown(name)
    ? !hasWords
    : name.includes('_') || rest.trim() === '/';
  // An editor begins with a capital, as in `[Greek: …]`, and a plugin does not.
  const certain =
    inBlock || (!/^[A-Z][a-z]+$/.test(name) && (hasSettings || isNamedLikeOne));
  return { typed, name: name.toLowerCase(), named, bare, inner: '', certain };
}

/** The same text with tags, comments and code blanked out, so that no bracket in those counts. */
const masked = (html: string): string =>
  html
    .split(MARKUP)
    .map((piece, at) => (at % 2 === 1 ? ' '.repeat(piece.length) : piece))
    .join('');

function expand(html: string, setting: Setting, inBlock: boolean): string {
  const open: Open[] = [];
  let done = '';
  const add = (text: string): void => {
    const last = open.at(-1);
    if (last) last.inner += text;
    else done += text;
  };
  /** Those that nothing closed have no content: what followed them is the post's own. */
  function unwindTo(depth: number): void {
    for (const each of open.splice(depth))
      add(
        (each.certain
          ? drawShortcode({ ...each, inner: '' }, setting)
          : each.typed) + each.inner,
      );
  }

  let from = 0;
  for (const match of masked(html).matchAll(TAG)) {
    const [{ length }, slash, name = ''] = match;
    const typed = html.slice(match.index, match.index + length);
    add(html.slice(from, match.index));
    from = match.index + length;
    if (!slash) {
      const code = opening(
        typed,
        name,
        typed.slice(name.length + 1, -1),
        inBlock,
      );
      // Doubled brackets are how an author shows a shortcode, and how an editor marks a doubtful reading.
      if (html[match.index - 1] === '[' && html[from] === ']') add(typed);
      else open.push(code);
      continue;
    }
    const depth = open.findLastIndex(
      (each) => each.name === name.toLowerCase(),
    );
    if (depth < 0) {
      if (!isKnown(name) && !name.includes('_')) add(typed);
      continue;
    }
    unwindTo(depth + 1);
    const closed = open.pop();
    if (closed) add(drawShortcode(closed, setting));
  }
  add(html.slice(from));
  unwindTo(0);
  return done;
}

/** Replaces each shortcode with HTML that keeps its words. */
export function withShortcodesDrawn(html: string, setting: Setting): string {
  // In a shortcode block, a lone `[name]` can be nothing else.
  const blocksDrawn = html.replace(SHORTCODE_BLOCK, (block) =>
    /-->\s*\[[^[\]]+\]\s*<!--/.test(block)
      ? expand(block, setting, true)
      : block,
  );
  return expand(blocksDrawn, setting, false);
}
