import type { Command, EditorState } from '@tiptap/pm/state';
import { findAll } from './finding';
import { marks, schema } from './schema';

interface Span {
  from: number;
  to: number;
  url: string;
}

/** The whole of the link that the selection lies within. */
export function linkAround({ selection }: EditorState): Span | undefined {
  const { $from, from, to } = selection;
  if (!$from.parent.inlineContent) return undefined;
  const spans: Span[] = [];
  for (const { node, pos } of findAll($from.parent, () => true)) {
    const link = marks.link.isInSet(node.marks);
    if (!link) continue;
    const { url } = link.attrs;
    const [start, last] = [$from.start() + pos, spans.at(-1)];
    if (last?.to === start && last.url === url) last.to += node.nodeSize;
    else spans.push({ from: start, to: start + node.nodeSize, url });
  }
  return spans.find((span) => span.from <= from && to <= span.to);
}

export const hasWords = ({ doc, selection }: EditorState): boolean =>
  doc.textBetween(selection.from, selection.to).trim() !== '';

/** Links the chosen words. With none chosen, it adds `words`. */
export const setLink =
  (url: string, words: string): Command =>
  (state, dispatch) => {
    const around = linkAround(state);
    const { from, to } = around ?? state.selection;
    const link = marks.link.create({ url });
    const { tr } = state;
    if (around || hasWords(state)) tr.addMark(from, to, link);
    else tr.replaceRangeWith(to, to, schema.text(words, [link]));
    dispatch?.(tr.scrollIntoView());
    return true;
  };

export const removeLink: Command = (state, dispatch) => {
  const span = linkAround(state);
  if (span) dispatch?.(state.tr.removeMark(span.from, span.to, marks.link));
  return Boolean(span);
};
