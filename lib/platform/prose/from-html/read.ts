import type { Element, Parents } from 'hast';
import { safeAddress } from './addresses';
import {
  BLOCKS,
  classOf,
  isHidden,
  names,
  type Style,
  styleOf,
  textOf,
} from './elements';
import { Flow } from './flow';
import { lookOf } from './look';
import type { Loss } from './losses';
import { readEmbed, readPicture } from './media';
import { readParagraph } from './paragraphs';
import { type Place, type ReadBlocks, within } from './place';
import { readTable } from './tables';

/** Word's deepest list. Past it, quotations and items are paragraphs. */
const DEEPEST = 9;
/** Markdown's largest number. */
const LARGEST = 999_999_999;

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

const readBlocks: ReadBlocks = (element, place) => {
  readChildren(element, place);
  return place.flow.finish();
};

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
  } else if (tagName === 'table') readTable(element, place, readBlocks);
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
    readParagraph(element, style, place, readBlocks);
  else if (/^(flex|grid)/.test(style.get('display') ?? ''))
    for (const child of element.children) {
      readChildren({ ...element, children: [child] }, place);
      flow.lines.part();
    }
  else readChildren(element, place);
}

const wholeNumber = (value: unknown): number | undefined =>
  /^\d{1,9}$/.test(String(value)) ? Number(value) : undefined;

/** Google Docs and old pages put an inner list beside its item, not within it. */
function readList(element: Element, place: Place): void {
  const { start, reversed, type, style } = element.properties;
  const items = element.children.filter(
    (child) => child.type === 'element' && child.tagName === 'li',
  );
  const ordered = element.tagName === 'ol';
  if (
    ordered &&
    (/^[ai]$/i.test(String(type)) || /-(alpha|latin|roman)/.test(String(style)))
  )
    place.source.losses.add('lettering');
  readChildren(element, {
    ...place,
    list: {
      level: (place.list?.level ?? 0) + 1,
      next: ordered
        ? (wholeNumber(start) ?? (reversed ? items.length : 1))
        : null,
      step: reversed ? -1 : 1,
    },
  });
}

function readItem(element: Element, place: Place): void {
  const { flow, list = { level: 1, next: null, step: 1 } } = place;
  const { value, ariaLevel, dataAriaLevel } = element.properties;
  const number = list.next === null ? null : (wholeNumber(value) ?? list.next);
  if (number !== null)
    list.next = Math.max(0, Math.min(LARGEST, number + list.step));
  const level = wholeNumber(ariaLevel ?? dataAriaLevel) ?? list.level;
  const blocks = readBlocks(element, within(place, new Flow({ flush: true })));

  // A gallery is a list only for the sake of its layout.
  if (/gallery-item/.test(classOf(element))) flow.add(blocks);
  else if (blocks.length === 0) return;
  else if (flow.isInList() && blocks.every(({ type }) => type === 'list'))
    flow.continueItem(blocks);
  else flow.addItem(Math.min(level, DEEPEST), number, blocks);
}

function readInline(element: Element, style: Style, place: Place): void {
  const { flow, look, source } = place;
  const { tagName, children } = element;
  const exactly = (text: string): void =>
    flow.lines.write(text, { ...look, keeps: 'all' });

  // Word fills these with no-break spaces, and wraps its source within them.
  const tabs = wholeNumber(parseInt(style.get('mso-tab-count') ?? ''));
  const spaces =
    style.has('mso-spacerun') || /Apple-converted-space/.test(classOf(element));
  if ((tabs || spaces) && !textOf(element).trim())
    return exactly(
      tabs
        ? '\t'.repeat(Math.min(tabs, 20))
        : textOf(element)
            .replace(/[ \r\n]+/g, ' ')
            .replace(/\s/g, ' '),
    );
  // Browsers copy the space beside a link or a mark in this way.
  const [only] = children;
  if (children.length === 1 && only?.type === 'text' && only.value === '\u00a0')
    return flow.lines.write(' ', look);

  if (tagName === 'a') return readLink(element, place);
  if (tagName === 'input') return readInput(element, place);

  const line = `${style.get('text-decoration')} ${style.get('text-decoration-line')}`;
  if (/^(s|del|strike)$/.test(tagName) || line.includes('line-through'))
    source.losses.add('struck');
  if (
    (tagName === 'u' || line.includes('underline')) &&
    !look.href &&
    !holdsLink(element)
  )
    source.losses.add('underline');

  if (tagName === 'q') exactly('“');
  readChildren(element, place);
  if (tagName === 'q') exactly('”');
}

/** LibreOffice underlines a link from outside it. */
const holdsLink = ({ children }: Element): boolean =>
  children.some((child) => child.type === 'element' && child.tagName === 'a');

function readLink(link: Element, place: Place): void {
  const { flow, look, source } = place;
  if (look.inNote && source.footnotes.leadsBack(link)) return;
  const footnote =
    !look.invisible && source.footnotes.cite(link, look.shift === 'super');
  if (footnote) return flow.lines.cite(footnote);

  const href = safeAddress(link.properties.href);
  if (href) flow.lines.beginLink(href);
  else if (/^[^#]/.test(String(link.properties.href ?? '')))
    source.losses.add('link');
  readChildren(link, { ...place, look: { ...look, href } });
}

function readInput({ properties }: Element, { flow, look }: Place): void {
  const { type, value, checked } = properties;
  if (type === 'hidden' || type === 'password' || look.invisible) return;
  const box = type === 'checkbox' || type === 'radio';
  flow.lines.part();
  flow.lines.write(box ? (checked ? '☑' : '☐') : String(value ?? ''), look);
  flow.lines.part();
}
