import type { Node } from '@tiptap/pm/model';
import {
  type Command,
  Plugin,
  Selection,
  type Transaction,
} from '@tiptap/pm/state';
import { Decoration, DecorationSet } from '@tiptap/pm/view';
import { ancestor, findAll, type Found } from './finding';
import { nodes, paragraphOf } from './schema';

export const notesIn = (doc: Node): Found[] =>
  findAll(doc, ({ type }) => type === nodes.note);

const marksIn = (doc: Node): Found[] =>
  findAll(doc, ({ type }) => type === nodes.noteMark);

const idOf = ({ node }: Found): string => node.attrs.id;

/** Footnotes are numbered in the order in which the text first refers to them. */
export function noteNumbers(doc: Node): Map<string, number> {
  const ids = new Set(marksIn(doc).map(idOf));
  return new Map([...ids].map((id, at) => [id, at + 1]));
}

/** Where the text ends, and the footnotes at the foot of it begin. */
export function endOfText(doc: Node): number {
  let end = doc.content.size;
  for (const block of doc.children.toReversed()) {
    if (block.type !== nodes.note) break;
    end -= block.nodeSize;
  }
  return end;
}

/** Names for new footnotes. One that the text spells out, as `[^1]`, would turn those words into a mark. */
export function noteNamer(doc: Node): () => { id: string; label: string } {
  const taken = new Set(notesIn(doc).map(idOf));
  for (const [id] of doc.textContent.matchAll(/(?<=\[\^)\d+/g)) taken.add(id);
  let last = 0;
  return () => {
    while (taken.has(String(++last)));
    return { id: String(last), label: String(last) };
  };
}

/** Puts the footnotes at the foot in the order of their numbers. */
function sortNotes(tr: Transaction): void {
  const numbers = noteNumbers(tr.doc);
  const numberOf = ({ attrs }: Node): number =>
    numbers.get(attrs.id) ?? numbers.size + 1;
  const from = endOfText(tr.doc);
  const notes = tr.doc.content.cut(from).content;
  const sorted = notes.toSorted((a, b) => numberOf(a) - numberOf(b));
  if (sorted.some((note, at) => note !== notes[at]))
    tr.replaceWith(from, tr.doc.content.size, sorted);
}

function goToEndOf(tr: Transaction, all: Found[], id: string): Transaction {
  const found = all.find((each) => idOf(each) === id);
  if (!found) return tr;
  const $end = tr.doc.resolve(found.pos + found.node.nodeSize);
  return tr.setSelection(Selection.near($end, -1)).scrollIntoView();
}

export const addNote: Command = (state, dispatch) => {
  const { $to } = state.selection;
  if (!$to.parent.inlineContent || ancestor($to, nodes.note)) return false;
  if (!dispatch) return true;
  const name = noteNamer(state.doc)();
  const tr = state.tr.insert($to.pos, nodes.noteMark.create(name));
  tr.insert(tr.doc.content.size, nodes.note.create(name, paragraphOf([])));
  sortNotes(tr);
  dispatch(goToEndOf(tr, notesIn(tr.doc), name.id));
  return true;
};

export const openNote =
  (id: string): Command =>
  (state, dispatch) => {
    dispatch?.(goToEndOf(state.tr, notesIn(state.doc), id));
    return true;
  };

export const leaveNote: Command = ({ selection, doc, tr }, dispatch) => {
  const note = ancestor(selection.$from, nodes.note);
  if (note) dispatch?.(goToEndOf(tr, marksIn(doc), idOf(note)));
  return Boolean(note);
};

export const deleteNote: Command = ({ selection, doc, tr }, dispatch) => {
  const note = ancestor(selection.$from, nodes.note);
  if (!note) return false;
  goToEndOf(tr, marksIn(doc), idOf(note));
  dispatch?.(tr.delete(note.pos, note.pos + note.node.nodeSize));
  return true;
};

/** Marks a transaction that puts a whole new text in place, which must stay as it came. */
export const REPLACED = 'replaced';

function numbering(doc: Node): DecorationSet {
  const numbers = noteNumbers(doc);
  return DecorationSet.create(
    doc,
    [...marksIn(doc), ...notesIn(doc)].map((found) =>
      Decoration.node(found.pos, found.pos + found.node.nodeSize, {
        'data-number': String(numbers.get(idOf(found)) ?? '–'),
      }),
    ),
  );
}

/** Numbers the footnotes, and deletes a footnote with its last mark, or the marks with their footnote. */
export const footnotes: Plugin<DecorationSet> = new Plugin({
  state: {
    init: (_, { doc }) => numbering(doc),
    apply: (tr, before) => (tr.docChanged ? numbering(tr.doc) : before),
  },
  props: { decorations: (state) => footnotes.getState(state) },
  appendTransaction(changes, before, { doc, tr }) {
    const edited = changes.some(
      (each) =>
        each.docChanged && !each.getMeta(REPLACED) && !each.getMeta('history$'),
    );
    if (!edited) return null;
    const order = (of: Node): string[] => [...noteNumbers(of).keys()];
    const cited = new Set(order(before.doc));
    // A footnote may hold the mark of another, which then goes too.
    for (let size = -1; size !== tr.doc.content.size;) {
      size = tr.doc.content.size;
      const numbers = noteNumbers(tr.doc);
      const notes = notesIn(tr.doc);
      const kept = new Set(notes.map(idOf));
      const { mapping } = tr;
      const since = mapping.maps.length;
      for (const { pos, node } of [
        ...marksIn(tr.doc).filter((mark) => !kept.has(idOf(mark))),
        ...notes.filter((it) => cited.has(idOf(it)) && !numbers.has(idOf(it))),
      ]) {
        const moved = mapping.slice(since);
        tr.delete(moved.map(pos), moved.map(pos + node.nodeSize));
      }
    }
    if (order(doc).join() !== [...cited].join()) sortNotes(tr);
    return tr.docChanged ? tr : null;
  },
});
