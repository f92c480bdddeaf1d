import type { Element } from 'hast';
import type { BlockContent, Heading } from 'mdast';
import { classOf, pointsOf, type Style, textOf } from './elements';
import { Flow, type Shape } from './flow';
import { readMarker, takeMarker } from './markers';
import { type Place, readBlocks, within } from './place';

/** Half an inch, in points: one press of Word's indent button. */
const STEP = 36;
/** No line of verse is longer. */
const LINE_LENGTH = 100;

const clamp = (value: number, most: number): number =>
  Math.max(1, Math.min(most, Math.round(value) || 1));

function headingDepth(element: Element): Heading['depth'] | undefined {
  const { role, ariaLevel } = element.properties;
  const level =
    /^h([1-6])$/.exec(element.tagName)?.[1] ??
    /\bMsoHeading(\d)/.exec(classOf(element))?.[1] ??
    (/\bMsoTitle/.test(classOf(element)) ? 1 : undefined) ??
    (String(role) === 'heading' ? (ariaLevel ?? 2) : undefined);
  return level ? (clamp(Number(level), 6) as Heading['depth']) : undefined;
}

const hasBreak = ({ tagName, children }: Element): boolean =>
  tagName === 'br' ||
  children.some((child) => child.type === 'element' && hasBreak(child));

/** A word processor says what a paragraph is by its class and its margins. */
export function readParagraph(
  element: Element,
  style: Style,
  place: Place,
): void {
  const { flow, look, source } = place;
  const kind = classOf(element);
  const heading = headingDepth(element);
  const level = /level(\d)/.exec(style.get('mso-list') ?? '')?.[1];
  const marker = level ? takeMarker(element) : undefined;

  const item =
    !heading && level && readMarker(marker ?? '', flow.numberAt(Number(level)));
  if (item) {
    if (!item.exact) source.losses.add('lettering');
    const blocks = readBlocks(
      element,
      within(place, new Flow({ flush: true })),
    );
    return flow.addItem(Number(level), item.number, blocks);
  }
  if (marker) element.children.unshift({ type: 'text', value: `${marker} ` });

  const blocksAs = (shape: Shape): BlockContent[] =>
    readBlocks(element, { source, look, flow: new Flow(shape) });
  if (heading) return flow.addParagraph(blocksAs({ heading }));
  if (/caption/i.test(kind)) return flow.addCaption(blocksAs({ flush: true }));
  if (/\bMso(Intense)?Quote|\bMsoBlockText|^(quote|quotations)\b/i.test(kind))
    return flow.addQuotation(readBlocks(element, within(place, new Flow())));

  const firstLine = pointsOf(style.get('text-indent'));
  const margin =
    pointsOf(style.get('margin-left')) + pointsOf(style.get('padding-left'));
  const tabs = (points: number): string =>
    points >= STEP / 2 ? '\t'.repeat(clamp(points / STEP, 8)) : '';
  if (/\b(verse|poem|poetry)/i.test(kind))
    return flow.addLine(blocksAs({ indent: tabs(margin + firstLine) }), true);

  // A hanging indent, as in a bibliography, begins at the margin.
  const indent =
    look.depth > 0 || marker ? '' : tabs(margin + Math.min(0, firstLine));
  if (/\bMsoListParagraph/.test(kind) && flow.isInList())
    return flow.continueItem(blocksAs({}));
  const isLine = textOf(element).length <= LINE_LENGTH;
  const isSetIn =
    pointsOf(style.get('margin-right')) >= STEP / 2 ||
    !(isLine || hasBreak(element));
  if (indent && isSetIn)
    return flow.addQuotation(readBlocks(element, within(place, new Flow())));

  const blocks = blocksAs({ indent, flush: flow.isFlush() });
  // In Word, short paragraphs with no space after them are the lines of a stanza.
  const isTight =
    /\bMsoNoSpacing|CxSp(First|Middle)/.test(kind) ||
    (/\bMso/.test(kind) && parseFloat(style.get('margin-bottom') ?? '') === 0);
  if (isLine) flow.addLine(blocks, isTight);
  else flow.addParagraph(blocks);
}
