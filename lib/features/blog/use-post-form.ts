import { useLayoutEffect, useRef, useState } from 'react';
import type { Picture } from '@/lib/features/pictures/picture';
import {
  discardPicture,
  type PictureUpload,
  requireUploadSettled,
  usePictureUpload,
} from '@/lib/features/pictures/use-picture-upload';
import { createStore } from '@/lib/platform/browser/store';
import { fieldsOf } from '@/lib/platform/browser/use-fields';
import { type FormState, useForm } from '@/lib/platform/http/use-form';
import { useMember } from '@/lib/platform/identity/use-session';
import { AppError } from '@/lib/shared/errors';
import { type Intent, saveEdit } from './client';
import { type Post, type Writing, writingOf } from './post';
import { basisOf, type Edit, keyOf, unsavedEdits, writingIn } from './unsaved';

/** Each holds a whole text, and a browser's storage is small. */
const MOST_UNDONE = 5;

const UNSETTLED = {
  text: 'A picture in the text has not finished uploading. Please wait for it, or go on without it.',
  file: 'The Word file is still being read. Please wait for it to finish.',
  recording:
    'The recording has not finished uploading. Please wait for it, or go on without it.',
};

type Part = keyof typeof UNSETTLED;

export interface PostFormState extends FormState<Edit, [Intent]> {
  upload: PictureUpload;
  removePicture: () => void;
  /** Gives a part of the form its way to hold up a save while it uploads. */
  onBusy: (part: Part) => (busy: boolean) => void;
  /** Puts other writing in the form. `news` says so, beside a way to undo it. */
  replace: (writing: Partial<Writing>, news: string) => void;
  undoReplace: () => void;
  /** That of the last save that was tried. */
  intent: Intent;
}

export function usePostForm(
  start: Edit,
  onSaved: (post: Post) => void,
): PostFormState {
  const { uid } = useMember();
  const tried = useRef(start.resumed);
  const unsettled = useRef(new Set<Part>());
  const [intent, setIntent] = useState<Intent>('draft');
  const upload = usePictureUpload('blog', setPicture);

  const form = useForm<Edit, [Intent], Post>({
    key: keyOf(uid, start.editor),
    initial: start,
    save({ values }, wanted) {
      requireUploadSettled(upload);
      const [part] = unsettled.current;
      if (part) throw new AppError('invalid', UNSETTLED[part]);
      tried.current = true;
      setIntent(wanted);
      return saveEdit(values, wanted);
    },
    rebase: basisOf,
    onSaved,
  });

  // An upload may end long after the drawing whose callback it holds.
  const [latest] = useState(() => createStore(form.values));
  useLayoutEffect(() => latest.set(form.values));

  /** The whole is kept at each change: the text means nothing without the version that it was based on. */
  function set(change: Partial<Edit>): void {
    latest.set({ ...latest.get(), ...change });
    form.set(latest.get());
  }

  function setPicture(picture: Picture | null): void {
    const { picture: old, savedPicture } = latest.get();
    set({ picture });
    // A save that has been tried may yet land, and the picture with it.
    if (!old || tried.current || old.url === savedPicture) return;
    if (!JSON.stringify(unsavedEdits(uid)).includes(old.url))
      discardPicture(old.url);
  }

  function replace(writing: Partial<Writing>, news: string): void {
    const before = writingIn(latest.get());
    const replaced = [...(latest.get().replaced ?? []), { news, before }];
    set({
      ...writingOf({ ...before, ...writing }),
      replaced: replaced.slice(-MOST_UNDONE),
    });
  }

  function undoReplace(): void {
    const { replaced = [] } = latest.get();
    set({ ...replaced.at(-1)?.before, replaced: replaced.slice(0, -1) });
  }

  return {
    ...form,
    ...fieldsOf(form.values, set),
    upload,
    removePicture: () => setPicture(null),
    onBusy: (part) => (busy) =>
      void unsettled.current[busy ? 'add' : 'delete'](part),
    replace,
    undoReplace,
    intent,
  };
}
