import type { MarkSpec, Node, NodeSpec } from '@tiptap/pm/model';
import { type PieceName, PIECES } from '@/lib/platform/prose/page/pieces';

const attrs = { name: {}, settings: {} };
const labelOf = (node: Node): string =>
  PIECES[node.attrs.name as PieceName].label;

const holding = (content: string): NodeSpec => ({
  content,
  attrs,
  isolating: true,
  toDOM: () => ['div', 0],
});

/** What only a page holds. `toDOM` serves the clipboard, and piece-views.ts draws them in the editor. */
export const PIECE_NODES = {
  piece: { group: 'block', attrs, toDOM: (node) => ['p', labelOf(node)] },
  box: { ...holding('block+'), group: 'block' },
  /** A box of boxes, such as the cards, and one of its parts. */
  holder: { ...holding('(part | kept)*'), group: 'block' },
  part: { ...holding('block+'), selectable: false },
  fact: {
    group: 'inline',
    inline: true,
    attrs,
    leafText: labelOf,
    toDOM: (node) => ['span', labelOf(node)],
  },
  /** A comment or a sample of code from a page's file. It can be moved or deleted, but not changed. */
  kept: { group: 'block', attrs: { node: {} }, toDOM: () => ['div'] },
  keptInline: {
    group: 'inline',
    inline: true,
    attrs: { node: {} },
    toDOM: () => ['span'],
  },
} satisfies Record<string, NodeSpec>;

const phrase = (excludes: string, className: string): MarkSpec => ({
  attrs,
  excludes,
  inclusive: false,
  toDOM: () => ['span', { class: className }, 0],
});

export const PIECE_MARKS = {
  linkPhrase: phrase('linkPhrase link', 'editor-phrase link'),
  phrase: phrase('', 'editor-phrase'),
};
