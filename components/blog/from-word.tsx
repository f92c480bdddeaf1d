import { type ReactNode, useState } from 'react';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import type { Writing } from '@/lib/features/blog/post';
import type { PostFormState } from '@/lib/features/blog/use-post-form';
import { WordFile } from './word-file';

type Opened = Pick<Writing, 'title' | 'content'>;

/** Puts a Word file's text in the form, and asks first if that already has some. */
export function FromWord({ form }: { form: PostFormState }): ReactNode {
  const [opened, setOpened] = useState<Opened>();
  const typed = form.values;

  function receive({ title, content }: Opened): void {
    if (typed.content.trim()) return setOpened({ title, content });
    form.set({ title: typed.title.trim() || title, content, markdown: true });
  }

  async function replace({ title, content }: Opened): Promise<void> {
    form.replace(
      { title: title || typed.title, content, markdown: true },
      'The Word file has replaced what was in the form.',
    );
  }

  return (
    <>
      <WordFile onOpen={receive} onBusy={form.onBusy('file')} />
      {opened && (
        <ConfirmDialog
          title="Replace what is in the form?"
          onConfirm={() => replace(opened)}
          onClose={() => setOpened(undefined)}
        >
          The Word file will take the place of the{' '}
          {opened.title && 'title and '}
          text that you have now. You can undo that.
        </ConfirmDialog>
      )}
    </>
  );
}
