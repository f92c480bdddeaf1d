import { type ReactNode, useEffect, useRef, useState } from 'react';
import { PictureButtons } from '@/components/pictures/picture-buttons';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Checkbox, Field } from '@/components/ui/field';
import { ButtonRow, Form } from '@/components/ui/form';
import { lazyPart } from '@/components/ui/lazy-part';
import { Loading } from '@/components/ui/states';
import { saveEdit } from '@/lib/features/blog/client';
import type { Post } from '@/lib/features/blog/post';
import { type Edit, forgetEdit, keepEdit } from '@/lib/features/blog/unsaved';
import type { Picture } from '@/lib/features/pictures/picture';
import {
  discardPicture,
  requireUploadSettled,
  usePictureUpload,
} from '@/lib/features/pictures/use-picture-upload';
import { useFields } from '@/lib/platform/browser/use-fields';
import { useAction } from '@/lib/platform/http/use-action';
import { useMember } from '@/lib/platform/identity/use-session';
import { LIMITS } from '@/lib/shared/limits';
import { WholePicture } from './post-picture';
import { StaleEdit } from './stale-edit';

const PostBody = lazyPart(() => import('./post-body'));

const FORMATTING =
  '# Heading, *italic*, **bold**, > quotation, - list, [words](example.org)';

interface PostFormProps {
  start: Edit;
  onClose: (saved?: Post) => void;
}

export function PostForm({ start, onClose }: PostFormProps): ReactNode {
  const { uid } = useMember();
  const fields = useFields(start);
  const edit = fields.values;
  const [previewing, setPreviewing] = useState(false);
  const tried = useRef(start.resumed);

  useEffect(() => {
    if (edit !== start) keepEdit(uid, edit);
  }, [uid, edit, start]);

  function setPicture(picture: Picture | null): void {
    // Once a save has been tried it may have landed, and the picture with it.
    if (!tried.current && edit.picture?.url !== edit.savedPicture)
      discardPicture(edit.picture?.url);
    fields.set({ picture });
  }
  const upload = usePictureUpload('blog', setPicture);

  const { run, busy, error } = useAction(
    async (draft: boolean, changes?: Partial<Edit>) => {
      requireUploadSettled(upload);
      tried.current = true;
      const saved = await saveEdit({ ...edit, ...changes }, draft);
      forgetEdit(uid, edit);
      onClose(saved);
    },
  );

  return (
    <Dialog
      title={edit.basedOn === null ? 'Create Blog' : 'Edit Blog'}
      width="wide"
      onClose={() => onClose()}
    >
      <Form error={error} onSubmit={() => run(false)}>
        {error?.code === 'conflict' && <StaleEdit edit={edit} onSave={run} />}
        <Field
          label="Title"
          limit={LIMITS.title}
          error={error?.fields.title}
          {...fields.text('title')}
        />
        <Field
          as="textarea"
          label="Content"
          limit={LIMITS.post}
          error={error?.fields.content}
          {...fields.text('content')}
        />
        <Checkbox
          label="Use simple formatting"
          hint={FORMATTING}
          {...fields.checkbox('markdown')}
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
            upload={upload}
            onRemove={edit.picture ? () => setPicture(null) : undefined}
          />
        </div>
        {edit.picture && (
          <Field
            label="Describe the picture"
            hint="For readers who cannot see it."
            limit={LIMITS.pictureAlt}
            error={error?.fields.alt}
            {...fields.text('alt')}
          />
        )}
        <ButtonRow>
          <Button type="submit" busy={busy}>
            Submit
          </Button>
          {!edit.published && (
            <Button look="secondary" busy={busy} onClick={() => run(true)}>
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
      </Form>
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
