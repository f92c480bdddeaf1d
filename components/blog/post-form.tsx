import { useRouter } from 'next/navigation';
import {
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useRef,
  useState,
} from 'react';
import { PictureButtons } from '@/components/pictures/picture-buttons';
import { ActionButton } from '@/components/ui/action-button';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Checkbox, Field } from '@/components/ui/field';
import { ButtonRow, ErrorSummary } from '@/components/ui/form';
import { lazyPart } from '@/components/ui/lazy-part';
import { Loading } from '@/components/ui/states';
import { UnsavedNotice } from '@/components/ui/unsaved-notice';
import type { Post } from '@/lib/features/blog/post';
import type { Edit } from '@/lib/features/blog/unsaved';
import { usePostForm } from '@/lib/features/blog/use-post-form';
import { LIMITS } from '@/lib/shared/limits';
import { WholePicture } from './post-picture';
import { StaleEdit } from './stale-edit';

const PostBody = lazyPart(() => import('./post-body'));

const FORMATTING =
  '# Heading, *italic*, **bold**, > quotation, - list, [words](example.org)';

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
  const { values: edit, busy, error, faults, status } = form;
  const [previewing, setPreviewing] = useState(false);
  const content = useRef<HTMLTextAreaElement>(null);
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
            wantsDraft={form.wantsDraft}
            onSave={(draft, changes) => {
              form.set(changes);
              void form.submit(draft);
            }}
          />
        ) : (
          <UnsavedNotice form={{ ...form, discard }} />
        )}
        <Field
          label="Title"
          limit={LIMITS.title}
          error={faults.title}
          enterKeyHint="next"
          onKeyDown={goOnToContent}
          {...form.text('title')}
        />
        <Field
          as="textarea"
          ref={content}
          label="Content"
          limit={LIMITS.post}
          error={faults.content}
          {...form.text('content')}
        />
        <Checkbox
          label="Use simple formatting"
          hint={FORMATTING}
          {...form.checkbox('markdown')}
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
        <ButtonRow>
          <Button busy={busy} onClick={() => form.submit(false)}>
            Submit
          </Button>
          {edit.published ? (
            <ActionButton
              // The question closes at once, so that a failure shows in the form.
              action={async () => void form.submit(true)}
              question="Nobody else will be able to read it until you publish it again. It keeps its address and its date. Someone who noted the address of its picture can still see that."
            >
              Make it a draft again
            </ActionButton>
          ) : (
            <Button
              look="secondary"
              busy={busy}
              onClick={() => form.submit(true)}
            >
              Save as a draft
            </Button>
          )}
          <Button look="secondary" onClick={() => setPreviewing(true)}>
            Preview
          </Button>
        </ButtonRow>
        <p className="text-base text-muted">
          Submit publishes the post for anyone to read.
        </p>
      </div>
      {previewing && (
        <Dialog
          title={`Preview: ${edit.title}`}
          width="wide"
          onClose={() => setPreviewing(false)}
        >
          <div className="mx-auto flex max-w-2xl flex-col gap-6">
            <WholePicture post={edit} />
            <PostBody
              fallback={<Loading />}
              content={edit.content}
              markdown={edit.markdown}
            />
          </div>
        </Dialog>
      )}
    </Dialog>
  );
}
