import type { Element, Parents } from 'hast';
import {
  BLOCKS,
  classOf,
  isHidden,
  names,
  type Style,
  styleOf,
} from './elements';
import { Flow } from './flow';
import { readInline } from './inline';
import { readItem, readList } from './lists';
import { lookOf } from './look';
import type { Loss } from './losses';
import { readEmbed, readPicture } from './media';
import { readParagraph } from './paragraphs';
import { DEEPEST, type Place, readBlocks, within } from './place';
import { readTable } from './tables';

const EMBEDS = names('audio embed iframe object video');
const LISTS = names('dir menu ol ul');
/** These share a line, but stand apart from their neighbours. */
const APART = names('button cite label mtd option rt select text textarea');

export function readChildren(parent: Parents, place: Place): void {
  const { flow, look } = place;
  for (const node of parent.children) {
    if (node.type === 'element') readElement(node, place);
    else if (node.type === 'text' && !look.invisible && !look.sizeless)
      flow.lines.write(node.value, look);
  }
}

/** What Word copies along with the text, though it is no part of it. */
function reviewing(element: Element, style: Style): Loss | undefined {
  const kind = classOf(element);
  if (/\bmsoDel\b/.test(kind)) return 'deletion';
  if (
    /\b(msocomanchor|MsoCommentReference)\b/.test(kind) ||
    style.get('mso-element')?.startsWith('comment')
  )
    return 'comment';
  return undefined;
}

function readElement(element: Element, outer: Place): void {
  const { flow, source } = outer;
  const { tagName } = element;
  const style = styleOf(element);
  if (isHidden(element, style)) return;
  if (!source.footnotes.staysInPlace(element)) return flow.endParagraph();
  const aside = reviewing(element, style);
  if (aside) return source.losses.add(aside);

  const place = { ...outer, look: lookOf(element, style, outer.look) };
  if (tagName === 'br') return flow.lines.break();
  if (tagName === 'img' || EMBEDS.has(tagName)) {
    if (!place.look.invisible)
      (tagName === 'img' ? readPicture : readEmbed)(element, place);
    return;
  }

  const display = style.get('display') ?? '';
  if (
    BLOCKS.has(tagName) ||
    /^(block|flex|grid|list-item|table)/.test(display)
  ) {
    flow.endParagraph();
    readBlock(element, style, place);
    return flow.endParagraph();
  }
  const apart =
    APART.has(tagName) ||
    display.startsWith('inline-') ||
    (style.has('float') && style.get('float') !== 'none') ||
    element.properties.download !== undefined;
  if (apart) flow.lines.part();
  readInline(element, style, place);
  if (apart || tagName === 'del') flow.lines.part();
}

function readBlock(element: Element, style: Style, place: Place): void {
  const { flow, look, source } = place;
  const { tagName, properties } = element;
  const nests = look.depth < DEEPEST;

  if (tagName === 'hr') {
    // Word rules off its notes with a short line at the left.
    if (properties.width !== '33%') flow.add([{ type: 'thematicBreak' }]);
  } else if (tagName === 'table') readTable(element, place);
  else if (LISTS.has(tagName)) readList(element, place);
  else if (tagName === 'li' && nests) readItem(element, place);
  else if (tagName === 'blockquote' && nests) {
    const children = readBlocks(element, within(place, new Flow()));
    if (children.length > 0) flow.add([{ type: 'blockquote', children }]);
  } else if (tagName === 'figure')
    flow.add(readBlocks(element, { source, look, flow: new Flow() }));
  else if (
    tagName === 'figcaption' ||
    /\bwp-caption-(text|dd)/.test(classOf(element))
  )
    flow.addCaption(
      readBlocks(element, within(place, new Flow({ flush: true }))),
    );
  else if (/^(p|h\d)$/.test(tagName) || String(properties.role) === 'heading')
    readParagraph(element, style, place);
  else if (/^(flex|grid)/.test(style.get('display') ?? ''))
    for (const child of element.children) {
      readChildren({ ...element, children: [child] }, place);
      flow.lines.part();
    }
  else readChildren(element, place);
}
