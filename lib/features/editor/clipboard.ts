import { closeHistory } from '@tiptap/pm/history';
import { Slice } from '@tiptap/pm/model';
import { AllSelection, Selection, TextSelection } from '@tiptap/pm/state';
import { handlePaste as pasteCells } from '@tiptap/pm/tables';
import type { EditorProps, EditorView } from '@tiptap/pm/view';
import { proseFromHtml } from '@/lib/platform/prose/from-html';
import { placeBlocks } from './blocks';
import { blockOf } from './from-tree';
import {
  type Cutting,
  cuttingOf,
  insertCutting,
  renamed,
  selectedCutting,
} from './pasting';
import { paragraphsOf, plainTextOf } from './plain-text';
import { nodes, schema } from './schema';
import { standInFor, standInForEmbedded } from './waiting-pictures';

/** Holds a copy exactly, for when it is pasted back into an editor. Other programs read the HTML around it. */
const EXACT = 'data-prose-cutting';

/** Far past any field's limit. The editor would stall on it. */
const MOST_PASTED = 500_000;

/** Says what a paste could not keep. */
type Tell = (notes: string[]) => void;

function copy(view: EditorView, event: ClipboardEvent): boolean {
  const { state } = view;
  if (state.selection.empty || !event.clipboardData) return false;
  const { slice, notes } = selectedCutting(state);
  const blocks = [...slice.content.content, ...notes];
  const whole = nodes.doc.create(null, blocks);
  const { dom } = view.serializeForClipboard(new Slice(whole.content, 0, 0));
  dom.firstElementChild?.setAttribute(EXACT, JSON.stringify({ slice, notes }));
  event.clipboardData.setData('text/html', dom.innerHTML);
  // A few words of a list's item are copied without its number.
  const { $from, $to, from, to } = state.selection;
  const words = $from.sameParent($to) && $from.parent.inlineContent;
  event.clipboardData.setData(
    'text/plain',
    words ? state.doc.textBetween(from, to) : plainTextOf(whole),
  );
  event.preventDefault();
  if (event.type === 'cut')
    view.dispatch(closeHistory(state.tr).deleteSelection().scrollIntoView());
  return true;
}

function exactCutting(view: EditorView, page: Document): Cutting | undefined {
  const json = page.querySelector(`[${EXACT}]`)?.getAttribute(EXACT);
  if (!json) return undefined;
  // Only a page's editor can show its pieces. A post takes their words.
  if (/"settings":|"type":"kept/.test(json) && !view.someProp('nodeViews'))
    return undefined;
  try {
    const { slice, notes } = JSON.parse(json);
    return {
      slice: Slice.fromJSON(schema, slice),
      notes: notes.map(schema.nodeFromJSON),
    };
  } catch {
    // It was copied in a tab that runs another version. Its HTML still serves.
    return undefined;
  }
}

/** At a cursor it takes the style that typing would. */
function textCutting({ state }: EditorView, text: string): Cutting {
  const { empty, $from } = state.selection;
  const style = state.storedMarks ?? (empty ? $from.marks() : []);
  return cuttingOf(paragraphsOf(text, style));
}

function insert(view: EditorView, cutting: Cutting): void {
  const fresh = renamed(cutting, view.state.doc);
  const cells =
    fresh.notes.length === 0 &&
    pasteCells(view, new ClipboardEvent('paste'), fresh.slice);
  if (!cells) view.dispatch(insertCutting(closeHistory(view.state.tr), fresh));
}

/** Shows them at once. `useUploads` then sends them. Gives the position of the first. */
export function addPictures(view: EditorView, files: File[]): number {
  const tr = closeHistory(view.state.tr);
  const at = placeBlocks(
    tr,
    files.map((file) => nodes.figure.create({ url: standInFor(file) })),
  );
  view.dispatch(tr);
  return at;
}

/** Takes what was pasted or dropped, and gives what it has to say about it. */
function receive(view: EditorView, data: DataTransfer): string[] {
  const [html, text] = [data.getData('text/html'), data.getData('text/plain')];
  if (text.length > MOST_PASTED)
    return ['Nothing was pasted: that text is far too long. Paste a part.'];
  const page = new DOMParser().parseFromString(html, 'text/html');
  const exact = exactCutting(view, page);
  if (exact) {
    insert(view, exact);
    return [];
  }

  // Word sends a picture of the text beside the text, and a file manager sends the files' names.
  const files = [...data.files];
  const words = html
    ? page.body.textContent
    : files.reduce((rest, { name }) => rest.replace(name, ''), text);
  if (files.length > 0 && !words.trim()) {
    const pictures = files.filter(({ type }) => type.startsWith('image/'));
    if (pictures.length > 0) addPictures(view, pictures);
    return files
      .filter((file) => !pictures.includes(file))
      .map(({ name }) => `${name} was left out, because it is not a picture.`);
  }

  const { tree, notes } = proseFromHtml(html, { picture: standInForEmbedded });
  if (tree.children.length > 0)
    insert(view, cuttingOf(tree.children.map(blockOf)));
  else if (text) insert(view, textCutting(view, text));
  return notes;
}

/** The editor hears of a new selection only some time after the browser has made it. */
function select(view: EditorView, range: StaticRange): void {
  const { doc, tr } = view.state;
  const $from = doc.resolve(
    view.posAtDOM(range.startContainer, range.startOffset),
  );
  const $to = doc.resolve(view.posAtDOM(range.endContainer, range.endOffset));
  const all =
    $from.pos <= Selection.atStart(doc).from &&
    $to.pos >= Selection.atEnd(doc).to;
  view.dispatch(
    tr.setSelection(
      all ? new AllSelection(doc) : TextSelection.between($from, $to),
    ),
  );
}

export function clipboardEvents(tell: Tell): EditorProps['handleDOMEvents'] {
  return {
    copy,
    cut: copy,
    paste(view, event) {
      if (!event.clipboardData) return false;
      event.preventDefault();
      tell(receive(view, event.clipboardData));
      return true;
    },
    drop(view, event) {
      const at = view.posAtCoords({ left: event.clientX, top: event.clientY });
      if (view.dragging || !event.dataTransfer) return false;
      event.preventDefault();
      const { tr, doc } = view.state;
      if (at)
        view.dispatch(tr.setSelection(Selection.near(doc.resolve(at.pos))));
      tell(receive(view, event.dataTransfer));
      view.focus();
      return true;
    },
    // A phone's keyboard pastes from its own clipboard as if it were typing.
    beforeinput(view, event) {
      const { inputType, data, cancelable } = event;
      if (inputType !== 'insertText' || !cancelable || !data?.match(/.\n|\n./))
        return false;
      event.preventDefault();
      for (const range of event.getTargetRanges()) select(view, range);
      insert(view, textCutting(view, data));
      return true;
    },
  };
}
