import { useRef, useState } from 'react';
import type { Picture } from '@/lib/features/pictures/picture';
import {
  discardPicture,
  type PictureUpload,
  requireUploadSettled,
  usePictureUpload,
} from '@/lib/features/pictures/use-picture-upload';
import { fieldsOf } from '@/lib/platform/browser/use-fields';
import { type FormState, useForm } from '@/lib/platform/http/use-form';
import { useMember } from '@/lib/platform/identity/use-session';
import { saveEdit } from './client';
import type { Post } from './post';
import { basisOf, type Edit, keyOf, unsavedEdits } from './unsaved';

interface PostFormState extends FormState<Edit, [draft: boolean]> {
  upload: PictureUpload;
  removePicture: () => void;
  /** The last save that was tried was of a draft. */
  wantsDraft: boolean;
}

export function usePostForm(
  start: Edit,
  onSaved: (post: Post) => void,
): PostFormState {
  const { uid } = useMember();
  const tried = useRef(start.resumed);
  const [wantsDraft, setWantsDraft] = useState(true);
  const upload = usePictureUpload('blog', setPicture);

  const form = useForm<Edit, [draft: boolean], Post>({
    key: keyOf(uid, start.editor),
    initial: start,
    save({ values }, draft) {
      requireUploadSettled(upload);
      tried.current = true;
      setWantsDraft(draft);
      return saveEdit(values, draft);
    },
    rebase: basisOf,
    onSaved,
  });
  const edit = form.values;
  // The whole is kept at each change: the text means nothing without the version that it was based on.
  const fields = fieldsOf(edit, (change) => form.set({ ...edit, ...change }));

  function setPicture(picture: Picture | null): void {
    const url = edit.picture?.url;
    const heldElsewhere = unsavedEdits(uid).some(
      (other) => other.editor !== edit.editor && other.picture?.url === url,
    );
    // A save that has been tried may yet land, and the picture with it.
    if (!tried.current && !heldElsewhere && url !== edit.savedPicture)
      discardPicture(url);
    fields.set({ picture });
  }

  return {
    ...form,
    ...fields,
    upload,
    removePicture: () => setPicture(null),
    wantsDraft,
  };
}
