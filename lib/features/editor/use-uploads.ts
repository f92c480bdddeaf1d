import type { EditorState } from '@tiptap/pm/state';
import type { EditorView } from '@tiptap/pm/view';
import { useEffect, useEffectEvent } from 'react';
import type { PictureKind } from '@/lib/features/pictures/picture';
import {
  type PictureUpload,
  usePictureUpload,
} from '@/lib/features/pictures/use-picture-upload';
import { findAll, type Found } from './finding';
import { isPicture } from './schema';
import { isWaiting, noteUploaded, waitingAt } from './waiting-pictures';

const standInsOf = ({ doc }: EditorState): Found[] =>
  findAll(doc, (node) => isPicture(node) && isWaiting(node.attrs.url));

/**
 * Uploads the document's new pictures, one after another. The document is the queue, so deleting a
 * picture stops its upload. No upload is ever deleted here, since Undo may bring it back.
 */
export function useUploads(
  view: EditorView,
  state: EditorState,
  kind: PictureKind = 'blog',
): { upload: PictureUpload; waiting: number } {
  const standIns = standInsOf(state);
  const next: string | undefined = standIns[0]?.node.attrs.url;

  const placesOfNext = (): Found[] =>
    standInsOf(view.state).filter(({ node }) => node.attrs.url === next);

  function swapIn(): void {
    const { tr } = view.state;
    for (const { pos, node } of standInsOf(view.state)) {
      const url = waitingAt(node.attrs.url)?.url;
      if (url) tr.setNodeAttribute(pos, 'url', url);
    }
    view.dispatch(tr.setMeta('addToHistory', false));
  }

  const upload = usePictureUpload(kind, (picture) => {
    if (next) noteUploaded(next, picture);
    swapIn();
  });

  const begin = useEffectEvent((standIn = '') => {
    const entry = waitingAt(standIn);
    if (entry && !entry.url) return upload.choose(entry.file);
    upload.cancel();
    if (entry) swapIn();
  });
  useEffect(() => begin(next), [next]);

  function cancel(): void {
    const { tr } = view.state;
    for (const { pos } of placesOfNext().reverse()) tr.delete(pos, pos + 1);
    view.dispatch(tr);
    view.focus();
  }

  return { upload: { ...upload, cancel }, waiting: standIns.length };
}
