import type { Element, Parents, Root } from 'hast';
import { BLOCKS, isHidden, styleOf, textOf } from './elements';

/** As Word, LibreOffice, mammoth, Google Docs, Wikipedia and Markdown's converters name a note. */
const NOTE_NAME =
  /^(?!.*(ref|anc$))(_ftn|_edn|ftnt|(sd)?(foot|end)note|(user-content-)?fn[-:_\d])|^cite_note/;
/** Word and LibreOffice wrap all the paragraphs of a note in one of these. */
const WRAPPER_NAME = /^(ftn|edn|sd(foot|end)note)\d+$/;
const MARK = /^[[(]?(\d{1,4}|[ivxlc]{1,7}|\p{L}|[*†‡§]{1,3})[\]).]?$/iu;
const ARROW = /^[↑↩⤴^][\ufe0e\ufe0f]?\d*$/u;

const fragmentOf = ({ properties }: Element): string =>
  String(properties.href ?? '').split('#')[1] ?? '';

/** Pairs the marks in a page's text with the notes that they lead to. */
export class Footnotes {
  /** Each note that the text has cited so far, with its number. */
  readonly cited = new Map<Element, string>();
  /** What a link to each name would take for its note. */
  private readonly bodies = new Map<string, Element>();
  private readonly passed = new Set<Element>();
  /** The names that a note's way back may lead to. */
  private readonly marks = new Set<unknown>();
  private readonly names = new Set<unknown>();

  constructor(page: Root) {
    this.index(page, { block: undefined });
  }

  /** The note's number, if this link is the mark of one. */
  cite(link: Element, raised: boolean): string | undefined {
    const name = fragmentOf(link);
    const body = this.bodies.get(name);
    if (!body || this.passed.has(body)) return undefined;
    const small =
      raised ||
      link.children.some(
        (child) => 'tagName' in child && child.tagName === 'sup',
      );
    const words = textOf(link).trim();
    const isMark = NOTE_NAME.test(name)
      ? words.length <= 10
      : small && MARK.test(words);
    if (!isMark) return undefined;
    if (!this.cited.has(body))
      this.cited.set(body, String(this.cited.size + 1));
    this.marks.add(link.properties.id ?? link.properties.name);
    this.names.add(name);
    return this.cited.get(body);
  }

  /** Whether an element is to be read where it stands. One that is can no longer become a note. */
  staysInPlace(element: Element): boolean {
    if (this.cited.has(element)) return false;
    this.passed.add(element);
    return true;
  }

  /** Whether a link in a note is only its own number, or an arrow back to the text. */
  leadsBack(link: Element): boolean {
    const { id, name } = link.properties;
    const fragment = fragmentOf(link);
    const words = textOf(link).trim();
    const own =
      this.names.has(id ?? name) ||
      this.marks.has(fragment) ||
      /ref|anc$/.test(fragment);
    return own
      ? MARK.test(words) || ARROW.test(words)
      : !!fragment && ARROW.test(words);
  }

  /** `start.block` is the block that has shown no text yet. An anchor there names the whole block. */
  private index(parent: Parents, start: { block?: Element }): void {
    for (const node of parent.children) {
      if (node.type === 'text' && node.value.trim()) start.block = undefined;
      if (node.type !== 'element' || isHidden(node, styleOf(node))) continue;
      const { id, name = id } = node.properties;
      const isBlock = BLOCKS.has(node.tagName);
      if (isBlock && !WRAPPER_NAME.test(String(start.block?.properties.id)))
        start.block = /^(p|li|div|aside|dd)$/.test(node.tagName)
          ? node
          : undefined;
      for (const each of [id, name])
        if (each && start.block && !this.bodies.has(String(each)))
          this.bodies.set(String(each), start.block);
      this.index(node, start);
      if (start.block === node) start.block = undefined;
    }
  }
}
