import { Fragment, type Node, Slice } from '@tiptap/pm/model';
import type { EditorState, Transaction } from '@tiptap/pm/state';
import { ancestor, findAll } from './finding';
import { placeBlocks } from './blocks';
import { endOfText, noteNamer, noteNumbers, notesIn } from './notes';
import { nodes } from './schema';

/** Text on its way into a document, with the footnotes that it refers to. */
export interface Cutting {
  slice: Slice;
  notes: Node[];
}

const isNote = ({ type }: Node): boolean => type === nodes.note;

/** A first or last paragraph runs on with the words around the cursor. */
export function cuttingOf(blocks: readonly Node[]): Cutting {
  const text = blocks.filter((block) => !isNote(block));
  const open = (block?: Node): number =>
    Number(
      block?.type === nodes.paragraph ||
        (text.length === 1 && block?.isTextblock === true),
    );
  return {
    slice: new Slice(Fragment.from(text), open(text[0]), open(text.at(-1))),
    notes: blocks.filter(isNote),
  };
}

/** What is selected, with its footnotes wherever they lie. */
export function selectedCutting({ doc, selection }: EditorState): Cutting {
  let slice = selection.content();
  const end = endOfText(doc);
  const { content } = slice;
  if (content.childCount > 0 && content.content.every(isNote))
    slice = cuttingOf(content.content.flatMap((note) => note.children)).slice;
  else if (selection.to > end) slice = doc.slice(selection.from, end, true);

  const cited = noteNumbers(nodes.doc.create(null, slice.content));
  const within = new Set(slice.content.content);
  const notes = notesIn(doc)
    .filter(
      ({ node, pos }) =>
        !within.has(node) &&
        (cited.has(node.attrs.id) ||
          (selection.from < end && pos >= end && pos < selection.to)),
    )
    .map(({ node }) => node);
  return { slice, notes };
}

/** Gives the footnotes names that the document does not use. */
export function renamed({ slice, notes }: Cutting, doc: Node): Cutting {
  const nextName = noteNamer(doc);
  const names = new Map<string, object>();
  function rename(node: Node): Node {
    if (node.isText) return node;
    let { attrs } = node;
    if (isNote(node) || node.type === nodes.noteMark) {
      if (!names.has(attrs.id)) names.set(attrs.id, nextName());
      attrs = { ...names.get(attrs.id) };
    }
    return node.type.create(attrs, node.children.map(rename), node.marks);
  }
  const content = Fragment.from(slice.content.content.map(rename));
  return {
    slice: new Slice(content, slice.openStart, slice.openEnd),
    notes: notes.map(rename),
  };
}

/** Replaces the selection. What a table's cell cannot hold goes under the table. */
export function insertCutting(tr: Transaction, cutting: Cutting): Transaction {
  const { slice, notes } = cutting;
  const whole = nodes.doc.create(null, slice.content);
  const parts = findAll(
    whole,
    (it) => it.isTextblock || (it.type.isBlock && it.isLeaf),
  );
  const only = parts.length === 1 ? parts[0]?.node : undefined;

  if (!ancestor(tr.selection.$from, nodes.table)) {
    tr.replaceSelection(slice);
    const { $to } = tr.selection;
    // It ended in a picture, and the cursor has nowhere to rest.
    if (!$to.parent.inlineContent) placeBlocks(tr, []);
  } else if (only?.isTextblock)
    tr.replaceSelection(new Slice(only.content, 0, 0));
  else if (whole.children.every(({ type }) => type === nodes.paragraph))
    tr.replaceSelection(Slice.maxOpen(slice.content));
  else placeBlocks(tr, whole.children);

  return tr.insert(tr.doc.content.size, notes).scrollIntoView();
}
