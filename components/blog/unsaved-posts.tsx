import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { ButtonRow } from '@/components/ui/form';
import { Notice } from '@/components/ui/notice';
import {
  type Edit,
  forgetEdit,
  unsavedEdits,
} from '@/lib/features/blog/unsaved';
import { useMember } from '@/lib/platform/identity/use-session';
import { excerpt } from '@/lib/shared/text/excerpt';

/** Text from a form that was closed, or whose tab was, before it was saved. */
export function UnsavedPosts({
  onResume,
}: {
  onResume: (edit: Edit) => void;
}): ReactNode {
  const { uid } = useMember();
  const [edits, setEdits] = useState(() => unsavedEdits(uid));

  function discard(edit: Edit): void {
    forgetEdit(uid, edit);
    setEdits(unsavedEdits(uid));
  }

  return edits.map((edit) => (
    <Notice
      key={edit.editor}
      action={
        <ButtonRow>
          <Button onClick={() => onResume(edit)}>Bring it back</Button>
          <Button look="secondary" onClick={() => discard(edit)}>
            Discard
          </Button>
        </ButtonRow>
      }
    >
      Not saved: “
      <bdi>{excerpt(edit.title || edit.content, 60) || 'Untitled'}</bdi>”
    </Notice>
  ));
}
