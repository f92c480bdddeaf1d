import type { Mark, Node } from '@tiptap/pm/model';
import { withPlainBreaks } from '@/lib/shared/text/line-breaks';
import { noteNumbers } from './notes';
import {
  isList,
  isPicture,
  marks,
  nodes,
  numbersOf,
  paragraphOf,
  schema,
} from './schema';

/** Text as it stands: nothing in it is read as a mark, a number or a heading. */
export function paragraphsOf(
  text: string,
  within: readonly Mark[] = [],
): Node[] {
  return withPlainBreaks(text)
    .split(/(?<!\n)\n\n(?!\n)/)
    .map((paragraph) =>
      paragraphOf(
        paragraph
          .split(/(\n)/)
          .filter(Boolean)
          .map((part) =>
            part === '\n' ? nodes.break.create() : schema.text(part, within),
          ),
      ),
    );
}

/** All that plain text can carry, with lists' numbers, links' addresses and footnotes spelled out. */
export function plainTextOf(doc: Node): string {
  const numbers = noteNumbers(doc);
  const all = (parent: Node, between: string): string =>
    parent.children.map(textOf).join(between);

  function textOf(node: Node, at: number, siblings: readonly Node[]): string {
    const { type, attrs } = node;
    if (node.isText) {
      const link = marks.link.isInSet(node.marks);
      const ends = link && !link.isInSet(siblings[at + 1]?.marks ?? []);
      const spelled = ends && link.attrs.url !== node.text;
      return node.text + (spelled ? ` (${link.attrs.url})` : '');
    }
    if (isPicture(node)) return attrs.caption || attrs.alt;
    if (isList(node)) {
      const shown = type === nodes.numbers ? numbersOf(node) : undefined;
      return node.children
        .map((item, at) => {
          const words = all(item, '\n').replaceAll('\n', '\n    ');
          return `${shown ? `${shown[at]}.` : '•'} ${words}`;
        })
        .join('\n');
    }
    switch (type) {
      case nodes.break:
        return '\n';
      case nodes.rule:
        return '* * *';
      case nodes.noteMark:
        return `[${numbers.get(attrs.id)}]`;
      case nodes.note:
        return `[${numbers.get(attrs.id) ?? attrs.label}] ${all(node, '\n')}`;
      case nodes.table:
        return all(node, '\n');
      case nodes.table_row:
        return all(node, '\t');
      default:
        return all(node, node.isTextblock ? '' : '\n\n');
    }
  }

  return all(doc, '\n\n');
}

export function hasFormatting(doc: Node): boolean {
  return doc.children.some(
    (block) =>
      block.type !== nodes.paragraph ||
      block.children.some(
        (run) =>
          run.marks.length > 0 || !(run.isText || run.type === nodes.break),
      ),
  );
}
