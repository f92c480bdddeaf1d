import { type ReactNode, useEffect, useState } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import { Button } from '@/components/ui/button';
import { ButtonRow } from '@/components/ui/form';
import { News } from '@/components/ui/news';
import { Notice } from '@/components/ui/notice';
import { forgetEdit, unsavedEdits } from '@/lib/features/blog/unsaved';
import { useMember } from '@/lib/platform/identity/use-session';
import { excerpt } from '@/lib/shared/text/excerpt';

interface UnsavedPostsProps {
  /** The form that has just been closed. */
  closed?: string;
  onResume: (editor: string) => void;
}

/** Text from a form that was closed, or whose tab was, before it was saved. */
export function UnsavedPosts({
  closed,
  onResume,
}: UnsavedPostsProps): ReactNode {
  const { uid } = useMember();
  const [edits, setEdits] = useState(() => unsavedEdits(uid));
  const [discarded, setDiscarded] = useState<string>();

  useEffect(() => {
    const readAgain = (): void => setEdits(unsavedEdits(uid));
    addEventListener('storage', readAgain);
    return () => removeEventListener('storage', readAgain);
  }, [uid]);

  async function discard(editor: string): Promise<void> {
    forgetEdit(uid, editor);
    setDiscarded(editor);
    setEdits(unsavedEdits(uid));
  }

  return edits.map(({ editor, title, content }) => {
    const Box = editor === closed ? News : Notice;
    return (
      <Box
        key={editor}
        action={
          <ButtonRow>
            <Button onClick={() => onResume(editor)}>Bring it back</Button>
            <ActionButton
              action={() => discard(editor)}
              question="What you typed will be lost."
            >
              Discard
            </ActionButton>
          </ButtonRow>
        }
      >
        Not saved: “<bdi>{excerpt(title || content, 60) || 'Untitled'}</bdi>”
        {/* A form that is open puts its text back. */}
        {editor === discarded && (
          <p>It is open in another tab, so it has been kept.</p>
        )}
      </Box>
    );
  });
}
