import { keydownHandler } from '@tiptap/pm/keymap';
import { DOMSerializer, type Node } from '@tiptap/pm/model';
import { NodeSelection, Plugin } from '@tiptap/pm/state';
import type { NodeViewConstructor } from '@tiptap/pm/view';
import type { Choices } from '@/lib/platform/prose/page/choices';
import { describePiece } from '@/lib/platform/prose/page/settings';
import type { Piece } from '@/lib/platform/prose/page/tree';
import { selectedNode } from './finding';
import { movePiece, writeBeside } from './moving';
import { PIECE_NODES } from './piece-nodes';
import { goInto } from './pieces';
import { nodes } from './schema';

function labelOf({ attrs }: Node, choices: Choices): string {
  if (!attrs.node) return describePiece(attrs as Piece, choices);
  return attrs.node.type.startsWith('mdx')
    ? 'A note that visitors do not see'
    : attrs.node.value;
}

const viewWith =
  (choices: Choices): NodeViewConstructor =>
  (node) => {
    const words = labelOf(node, choices);
    const label = { class: 'editor-label', contenteditable: 'false' };
    const { dom, contentDOM } = DOMSerializer.renderSpec(
      document,
      node.isInline
        ? ['span', { class: 'editor-chip' }, words]
        : node.isLeaf
          ? ['div', { class: 'editor-piece' }, words]
          : ['div', { class: 'editor-box' }, ['div', label, words], ['div', 0]],
    );
    return {
      dom,
      contentDOM,
      // A browser's extension may restyle or translate a label, which is no edit.
      ignoreMutation: ({ type, target }) =>
        type !== 'selection' && !contentDOM?.contains(target),
    };
  };

/** Shows pieces by their labels. Without it, an editor takes none. */
export function pieceViews(choices: Choices): Plugin {
  const view = viewWith(choices);
  return new Plugin({
    props: {
      nodeViews: Object.fromEntries(
        Object.keys(PIECE_NODES).map((name) => [name, view]),
      ),
      handleKeyDown: keydownHandler({
        'Alt-Shift-ArrowUp': movePiece('up'),
        'Alt-Shift-ArrowDown': movePiece('down'),
      }),
      handleClickOn(editor, _pos, node, at, { target }) {
        const box = (target as Element).closest('.editor-label')?.parentNode;
        if (!box || box !== editor.nodeDOM(at)) return false;
        const { tr, doc } = editor.state;
        editor.dispatch(
          node.type === nodes.holder
            ? tr.setSelection(NodeSelection.create(doc, at))
            : goInto(tr, at),
        );
        editor.focus();
        return true;
      },
      // A tap selects a piece, and the next letter typed would replace it.
      handleTextInput(editor, _from, _to, text) {
        const selected = selectedNode(editor.state);
        if (!selected?.attrs.settings) return false;
        writeBeside('down')(editor.state, editor.dispatch);
        const { tr, selection } = editor.state;
        editor.dispatch(tr.insertText(text, selection.to));
        return true;
      },
    },
  });
}
