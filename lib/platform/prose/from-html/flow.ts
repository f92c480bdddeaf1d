import type { BlockContent, Heading, Image, List } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { LIMITS } from '@/lib/shared/limits';
import {
  indented,
  type Line,
  Lines,
  phrasingOf,
  unindented,
  withBreaks,
} from './lines';

export interface Shape {
  /** Makes its lines a heading. */
  heading?: Heading['depth'];
  /** Drops the indent of its first line. */
  flush?: boolean;
  /** Goes before each line. */
  indent?: string;
}

export function pictureIn(block?: BlockContent): Image | undefined {
  const first = block?.type === 'paragraph' ? block.children[0] : undefined;
  return first?.type === 'image' ? first : undefined;
}

/** A run of blocks in the making: a page, a quotation, a list item, a cell or a note. */
export class Flow {
  readonly lines = new Lines();
  private readonly blocks: BlockContent[] = [];
  /** The lists that the next item may join, outermost first. */
  private lists: { level: number; list: List }[] = [];
  /** How the last block may be continued. Word makes a paragraph of each line of these. */
  private open: 'quotation' | 'verse' | 'picture' | null = null;

  constructor(private readonly shape: Shape = {}) {}

  /** Whether the next line would lose its indent. */
  isFlush(): boolean {
    return !!this.shape.flush && this.blocks.length === 0;
  }

  endParagraph(): void {
    const { heading, indent = '' } = this.shape;
    const lines = this.lines.take();
    if (heading) return this.addHeading(heading, lines);
    let paragraph: Line[] = [];
    for (const line of [...lines, []]) {
      const flush = this.isFlush() && paragraph.length === 0;
      if (line.length > 0)
        paragraph.push(flush ? unindented(line) : indented(line, indent));
      else if (paragraph.length > 0) {
        const children = withBreaks(paragraph.map(phrasingOf));
        this.push({ type: 'paragraph', children });
        paragraph = [];
      }
    }
  }

  add(blocks: BlockContent[]): void {
    this.endParagraph();
    for (const block of blocks) this.push(block);
  }

  /** Adds what one paragraph of the source became. Its picture can still be given a caption. */
  addParagraph(blocks: BlockContent[]): void {
    this.add(blocks);
    if (pictureIn(blocks.at(-1))) this.open = 'picture';
    else if (this.open !== 'quotation') this.open = null;
  }

  addCaption(given: BlockContent[]): void {
    this.endParagraph();
    // LibreOffice puts a picture in the paragraph of its caption.
    const from = pictureIn(given[0]) ? 1 : 0;
    if (from > 0) this.addParagraph(given.slice(0, from));
    const blocks = given.slice(from);
    const picture = this.open === 'picture' && pictureIn(this.blocks.at(-1));
    const words = blocks
      .flatMap((block) => (block.type === 'paragraph' ? block.children : []))
      .map((node) => (node.type === 'break' ? ' ' : toString(node)))
      .join('');
    // A caption is only words, so one with a link or a note stays a paragraph.
    const [only, ...more] = blocks;
    const plain =
      only?.type === 'paragraph' &&
      more.length === 0 &&
      only.children.every(({ type }) => !/link|footnote|image/.test(type));
    if (picture && !picture.title && plain && words.length <= LIMITS.pictureAlt)
      picture.title = words.trim();
    else this.add(blocks);
  }

  addQuotation(children: BlockContent[]): void {
    this.endParagraph();
    const last = this.blocks.at(-1);
    if (this.open === 'quotation' && last?.type === 'blockquote')
      for (const child of children) last.children.push(child);
    else if (children.length > 0) this.push({ type: 'blockquote', children });
    else return;
    this.open = 'quotation';
  }

  /** Joins the stanza before, if that was left open. `goesOn` leaves this one open. */
  addLine(blocks: BlockContent[], goesOn: boolean): void {
    this.endParagraph();
    const [line, ...more] = blocks;
    const last = this.blocks.at(-1);
    const single =
      line?.type === 'paragraph' &&
      more.length === 0 &&
      line.children.every(({ type }) => type !== 'break' && type !== 'image');
    if (!single) return this.addParagraph(blocks);
    if (this.open === 'verse' && last?.type === 'paragraph')
      for (const node of withBreaks([[], line.children]))
        last.children.push(node);
    else this.push(line);
    this.open = goesOn ? 'verse' : null;
  }

  /** `number` is null for a bullet. */
  addItem(
    level: number,
    number: number | null,
    children: BlockContent[],
  ): void {
    this.endParagraph();
    const ordered = number !== null;
    const lists = this.lists.filter(
      (each) =>
        each.level < level ||
        (each.level === level && each.list.ordered === ordered && number !== 1),
    );
    let list = lists.find((each) => each.level === level)?.list;
    if (!list) {
      list = {
        type: 'list',
        ordered,
        start: number,
        spread: false,
        children: [],
      };
      const parent = lists.at(-1)?.list.children.at(-1);
      if (parent) parent.children.push(list);
      else this.push(list);
      lists.push({ level, list });
    }
    list.children.push({
      type: 'listItem',
      spread: false,
      children,
      ...(ordered && { data: { number } }),
    });
    this.lists = lists;
  }

  /** The number of the item that the next at this level would follow. */
  numberAt(level: number): number | undefined {
    const open = this.lists.find((each) => each.level === level);
    return open?.list.children.at(-1)?.data?.number;
  }

  /** Whether an item came just before. */
  isInList(): boolean {
    return this.lists.length > 0;
  }

  continueItem(blocks: BlockContent[]): void {
    const item = this.lists.at(-1)?.list.children.at(-1);
    for (const block of blocks) item?.children.push(block);
  }

  finish(): BlockContent[] {
    this.endParagraph();
    return this.blocks;
  }

  private addHeading(depth: Heading['depth'], lines: Line[]): void {
    const words = lines
      .flatMap((line) => indented(unindented(line), ' '))
      .slice(1)
      .map((run) => ({
        ...run,
        bold: false,
        text: run.text.replaceAll('\t', ' '),
      }));
    if (words.length > 0)
      this.push({ type: 'heading', depth, children: phrasingOf(words) });
  }

  private push(block: BlockContent): void {
    this.blocks.push(block);
    this.lists = [];
    this.open = null;
  }
}
