import type { Node } from '@tiptap/pm/model';
import type { Command, EditorState } from '@tiptap/pm/state';
import { isInTable } from '@tiptap/pm/tables';
import { onText } from './blocks';
import { findAll, type Found } from './finding';
import { nodes } from './schema';

const INDENT = '    ';

const isBreak = (node?: Node | null): boolean => node?.type === nodes.break;

export const isVerse = ({ selection }: EditorState): boolean =>
  selection.$from.parent.attrs.verse === true;

const paragraphsIn = ({ doc, selection }: EditorState): Found[] =>
  findAll(doc, ({ type }) => type === nodes.paragraph, selection);

const breaksIn = ({ node, pos }: Found): number[] =>
  findAll(node, isBreak).map((found) => pos + 1 + found.pos);

/** Joins the chosen paragraphs as the lines of a stanza, or makes a paragraph of each line. */
export const toggleVerse = onText((state, dispatch) => {
  const paragraphs = paragraphsIn(state);
  if (paragraphs.length === 0 || isInTable(state)) return false;
  if (!dispatch) return true;
  const { tr } = state;
  const verse = !isVerse(state);
  for (const { pos } of paragraphs) tr.setNodeAttribute(pos, 'verse', verse);
  if (verse) {
    // An empty paragraph parts two stanzas.
    paragraphs.reduceRight((next, { node, pos }) => {
      const adjoins = pos + node.nodeSize === next.pos;
      if (adjoins && node.childCount > 0 && next.node.childCount > 0)
        tr.replaceWith(next.pos - 1, next.pos + 1, nodes.break.create());
      return { node, pos };
    });
  } else {
    for (const at of paragraphs.flatMap(breaksIn).reverse())
      tr.delete(at, at + 1).split(at);
  }
  dispatch(tr);
  return true;
});

/** A second line break in a row starts a paragraph. */
export const breakLine: Command = (state, dispatch) => {
  const { $from } = state.selection;
  if ($from.parent.type !== nodes.paragraph) return false;
  const tr = state.tr.deleteSelection();
  const at = tr.selection.from;
  if (isBreak($from.nodeBefore) && !isInTable(state))
    tr.delete(at - 1, at).split(at - 1);
  else tr.replaceSelectionWith(nodes.break.create());
  dispatch?.(tr.scrollIntoView());
  return true;
};

/** Enter starts a line, twice a stanza, and three times goes back to prose. */
export const enterInVerse: Command = (state, dispatch) => {
  const { $from } = state.selection;
  if (isInTable(state)) return breakLine(state, dispatch);
  // In a list, Enter starts an item.
  if (!isVerse(state) || $from.node(-1).type === nodes.item) return false;
  if ($from.parent.childCount > 0) return breakLine(state, dispatch);
  dispatch?.(state.tr.setNodeAttribute($from.before(), 'verse', false));
  return true;
};

/** Where each line that the selection touches begins, last first. */
function lineStarts(state: EditorState): number[] {
  const { from, to } = state.selection;
  const starts = paragraphsIn(state).flatMap((paragraph) =>
    [paragraph.pos, ...breaksIn(paragraph)].map((at) => at + 1),
  );
  return starts
    .filter((start, at) => start <= to && (starts[at + 1] ?? Infinity) > from)
    .reverse();
}

export const indentLines: Command = (state, dispatch) => {
  const starts = lineStarts(state);
  if (starts.length === 0 || isInTable(state)) return false;
  if (!dispatch) return true;
  const { tr } = state;
  for (const at of starts) tr.insert(at, state.schema.text(INDENT));
  dispatch(tr);
  return true;
};

export const outdentLines: Command = (state, dispatch) => {
  const { tr, doc } = state;
  for (const at of lineStarts(state)) {
    const indent = /^(\t| {1,4})/.exec(doc.resolve(at).nodeAfter?.text ?? '');
    if (indent) tr.delete(at, at + indent[0].length);
  }
  if (tr.docChanged) dispatch?.(tr);
  return tr.docChanged;
};
