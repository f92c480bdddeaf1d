import type { Root } from 'mdast';
import { SKIP, visit } from 'unist-util-visit';
import { proseFromHtml } from '@/lib/platform/prose/from-html';
import { hostOf, movedPath, oldPath, webUrl } from '../address';
import type { Item } from '../file/item';
import type { Survey } from '../file/survey';
import { isRestricted } from '../restricted';
import { hasBlocks, withBlocksDrawn, withPatterns } from './blocks';
import { footnoteList, readFootnotes } from './footnotes';
import { withParagraphs } from './paragraphs';
import type { Setting } from './setting';
import { withShortcodesDrawn } from './shortcodes';

const UPLOAD = /\/wp-content\/uploads\/|\.files\.wordpress\.com\//;
const RELATIVE_LINK = /(<a\s[^<>]*?href=["'])((?![a-z][\w+.-]*:|#)[^"'<>]+)/gi;

/** A link to another post of the file leads to that post here. */
function relink(tree: Root, { survey, notes }: Setting): void {
  function moved(address: string): string | undefined {
    const url = webUrl(address);
    if (!url || !survey.hosts.has(hostOf(url))) return undefined;
    if (UPLOAD.test(url.href))
      notes.add(
        'It links to a recording or other file that stays on the old site.',
      );
    const key = survey.addresses.get(oldPath(url));
    // A page's draft may never be published, where this site has its own page at that address.
    return (
      key && (survey.pages.has(key) ? encodeURI(oldPath(url)) : movedPath(key))
    );
  }
  visit(tree, (node, at, parent) => {
    if (node.type === 'link') {
      node.url = moved(node.url) ?? node.url;
      return SKIP;
    }
    if (node.type !== 'text' || !parent || at === undefined) return;
    // Splitting at a group puts each address at an odd place.
    const pieces = node.value.split(/(https?:\/\/\S*[^\s.,;:!?)”’"'])/);
    const nodes = pieces.flatMap((value, place) => {
      const url = place % 2 === 1 && moved(value);
      const text = { type: 'text', value } as const;
      if (url) return { type: 'link' as const, url, children: [text] };
      return value ? text : [];
    });
    if (!nodes.some(({ type }) => type === 'link')) return;
    parent.children.splice(at, 1, ...nodes);
    return at + nodes.length;
  });
}

/** An item's text as prose. Each picture still has its address on the old site. */
export function treeOf(
  item: Item,
  survey: Survey,
): { tree: Root; notes: string[]; restricted: boolean } {
  const setting: Setting = {
    item,
    survey,
    notes: new Set(),
    footnotes: new Map(),
  };
  const base = webUrl(item.link)?.href ?? survey.home;
  const whole = (address: string): string =>
    webUrl(address, base)?.href ?? address;

  readFootnotes(setting);
  const source = withPatterns(item.content || item.excerpt, setting);
  const drawn = withShortcodesDrawn(withBlocksDrawn(source, setting), setting);
  const html = hasBlocks(item.content) ? drawn : withParagraphs(drawn);
  const { tree, notes } = proseFromHtml(
    (html + footnoteList(setting)).replace(
      RELATIVE_LINK,
      (_, start: string, address: string) => start + whole(address),
    ),
    { picture: whole },
  );
  relink(tree, setting);
  return {
    tree,
    notes: [...setting.notes, ...notes],
    restricted: isRestricted(source),
  };
}
