import { useRouter } from 'next/navigation';
import {
  type ComponentRef,
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useRef,
} from 'react';
import { EmailIt } from '@/components/announcements/email-it';
import { ProseField } from '@/components/editor/prose-field';
import { PictureButtons } from '@/components/pictures/picture-buttons';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { ErrorSummary } from '@/components/ui/form';
import { UnsavedNotice } from '@/components/ui/unsaved-notice';
import type { Post } from '@/lib/features/blog/post';
import type { Edit } from '@/lib/features/blog/unsaved';
import { usePostForm } from '@/lib/features/blog/use-post-form';
import { LIMITS } from '@/lib/shared/limits';
import { FromWord } from './from-word';
import { PostButtons } from './post-buttons';
import { PostExtras } from './post-extras';
import { ReplacedNotice } from './replaced-notice';
import { StaleEdit } from './stale-edit';

interface PostFormProps {
  start: Edit;
  /** It may come after the form has been closed. */
  onSaved: (post: Post) => void;
  onClose: () => void;
}

export function PostForm({
  start,
  onSaved,
  onClose,
}: PostFormProps): ReactNode {
  const form = usePostForm(start, onSaved);
  const { values: edit, error, faults, status } = form;
  const content = useRef<ComponentRef<typeof ProseField>>(null);
  const router = useRouter();

  // The browser keeps pages that it has shown, and one may be this post's.
  useEffect(() => {
    if (status === 'overtaken') router.refresh();
  }, [status, edit.basedOn, router]);

  function goOnToContent(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    event.preventDefault();
    content.current?.focus();
  }

  function discard(): void {
    form.discard();
    onClose();
  }

  return (
    <Dialog
      title={edit.basedOn === null ? 'Create Blog' : 'Edit Blog'}
      width="wide"
      onClose={onClose}
    >
      {/* Not a form element, which Enter in any field would submit. */}
      <div className="flex flex-col gap-5">
        <ErrorSummary error={error} />
        {error?.code === 'conflict' ? (
          <StaleEdit
            edit={edit}
            intent={form.intent}
            onSave={(intent, changes) => {
              form.set(changes);
              void form.submit(intent);
            }}
          />
        ) : (
          <UnsavedNotice form={{ ...form, discard }} />
        )}
        <ReplacedNotice form={form} />
        <FromWord form={form} />
        <Field
          label="Title"
          limit={LIMITS.title}
          error={faults.title}
          enterKeyHint="next"
          onKeyDown={goOnToContent}
          {...form.text('title')}
        />
        <ProseField
          // A fresh one, or it would offer a second way to undo, for its own text alone.
          key={edit.replaced?.length ?? 0}
          ref={content}
          label="Content"
          limit={LIMITS.post}
          error={faults.content}
          value={{ content: edit.content, markdown: edit.markdown }}
          onChange={form.set}
          onBusy={form.onBusy('text')}
        />
        <div className="flex flex-wrap items-start gap-4">
          {edit.picture && (
            <img
              src={edit.picture.url}
              alt="The picture that you chose"
              className="size-24 rounded object-cover"
            />
          )}
          <PictureButtons
            noun="picture"
            upload={form.upload}
            onRemove={edit.picture ? form.removePicture : undefined}
          />
        </div>
        {edit.picture && (
          <Field
            label="Describe the picture"
            hint="For readers who cannot see it."
            limit={LIMITS.pictureAlt}
            error={faults.alt}
            {...form.text('alt')}
          />
        )}
        <PostExtras form={form} />
        {!edit.published && (
          <EmailIt
            checked={Boolean(edit.emailIt)}
            onChange={(emailIt) => form.set({ emailIt })}
          />
        )}
        <PostButtons form={form} />
      </div>
    </Dialog>
  );
}
