import type { ReactNode } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import { News } from '@/components/ui/news';
import type { PostFormState } from '@/lib/features/blog/use-post-form';

/** Says that a Word file or an earlier version has filled the form, and offers what it held before. */
export function ReplacedNotice({ form }: { form: PostFormState }): ReactNode {
  const { replaced = [] } = form.values;
  const last = replaced.at(-1);
  if (!last) return null;
  return (
    <News
      key={replaced.length}
      action={
        <ActionButton
          action={async () => form.undoReplace()}
          question="The form will go back to what it held before. Anything that you have typed since will be lost."
        >
          Undo that
        </ActionButton>
      }
    >
      {last.news} {form.status !== 'overtaken' && 'It is not saved yet.'}
    </News>
  );
}
