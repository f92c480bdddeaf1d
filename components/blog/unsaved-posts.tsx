import { type ReactNode, useEffect, useState } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import { Button } from '@/components/ui/button';
import { ButtonRow } from '@/components/ui/form';
import { News } from '@/components/ui/news';
import { Notice } from '@/components/ui/notice';
import { isSameWriting, type Post } from '@/lib/features/blog/post';
import {
  type Edit,
  forgetEdit,
  unsavedEdits,
} from '@/lib/features/blog/unsaved';
import { useOwnDrafts } from '@/lib/features/blog/use-own-drafts';
import { useOwnPosts } from '@/lib/features/blog/use-own-posts';
import { useMember } from '@/lib/platform/identity/use-session';
import { excerpt } from '@/lib/shared/text/excerpt';

interface UnsavedPostsProps {
  /** The form that has just been closed. */
  closed?: string;
  onResume: (editor: string) => void;
}

/** The save arrived, and only its answer was lost. */
const isSavedAs = (edit: Edit, post: Post): boolean =>
  post.editor === edit.editor &&
  !edit.newTopic &&
  isSameWriting(
    {
      ...post,
      ...edit,
      title: edit.title.trim(),
      content: edit.content.trimEnd(),
    },
    post,
  );

function standingOf({ slug, publishAt }: Post): string {
  if (slug) return 'published';
  return publishAt ? 'scheduled' : 'a private draft';
}

/** Text from a form that was closed, or whose tab was, before it was saved. */
export function UnsavedPosts({
  closed,
  onResume,
}: UnsavedPostsProps): ReactNode {
  const { uid } = useMember();
  const [edits, setEdits] = useState(() => unsavedEdits(uid));
  const { posts = [] } = useOwnPosts(uid);
  const { drafts } = useOwnDrafts(uid);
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

  return edits.map((edit) => {
    const { id, editor, title, content, basedOn } = edit;
    const Box = editor === closed ? News : Notice;
    const name = <bdi>{excerpt(title || content, 60) || 'Untitled'}</bdi>;
    const saved = [...posts, ...drafts].find((post) => post.id === id);
    if (saved && isSavedAs(edit, saved))
      return (
        <Box
          key={editor}
          action={<Button onClick={() => discard(editor)}>OK</Button>}
        >
          “{name}” was saved after all, and is {standingOf(saved)}.
        </Box>
      );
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
        Not saved: “{name}”
        {saved && saved.updatedAt !== basedOn && (
          <p>
            Another version of it has been saved since this was begun, and is{' '}
            {standingOf(saved)}.
          </p>
        )}
        {/* A form that is open puts its text back. */}
        {editor === discarded && (
          <p>It is open in another tab, so it has been kept.</p>
        )}
      </Box>
    );
  });
}
