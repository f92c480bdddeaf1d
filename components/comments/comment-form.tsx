import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Checkbox, Field } from '@/components/ui/field';
import { ButtonRow, Form } from '@/components/ui/form';
import { UnsavedNotice } from '@/components/ui/unsaved-notice';
import { COMMENT_LIMITS } from '@/lib/features/comments/limits';
import type { CommentView } from '@/lib/features/comments/schema';
import { callApi } from '@/lib/platform/http/member-client';
import { useForm } from '@/lib/platform/http/use-form';
import { useMember } from '@/lib/platform/identity/use-session';

interface CommentFormProps {
  post: string;
  answering?: CommentView;
  editing?: CommentView;
  /** Reads the comments again. */
  onChange: () => Promise<unknown>;
  onSaved: () => void;
  onCancel?: () => void;
}

export function CommentForm({
  post,
  answering,
  editing,
  onChange,
  onSaved,
  onCancel,
}: CommentFormProps): ReactNode {
  const mayBePublic = editing
    ? editing.mayBePublic || editing.public
    : (answering?.shownPublicly ?? true);
  const form = useForm({
    key: `comment${editing ? 'Edit' : 'Form'}/${useMember().uid}/${post}/${(editing ?? answering)?.id ?? ''}`,
    initial: { text: editing?.text ?? '', public: editing?.public ?? false },
    neverKept: ['public'],
    blankAfter: !editing,
    async save({ id, values, changes }) {
      await (editing
        ? callApi('PATCH', `/api/comments/${editing.id}`, changes)
        : callApi('PUT', `/api/comments/${id}`, {
            post,
            answers: answering?.id,
            text: values.text,
            public: values.public && mayBePublic,
          }));
      await onChange();
    },
    onSaved,
  });
  const noun = answering ? 'reply' : 'comment';
  return (
    <Form error={form.error} onSubmit={form.submit}>
      <UnsavedNotice form={form} />
      <Field
        as="textarea"
        rows={3}
        label={editing ? 'Edit your comment' : `Your ${noun}`}
        hint={
          mayBePublic
            ? undefined
            : 'Only members will see it, since it answers a comment that is for members.'
        }
        autoFocus={Boolean(onCancel)}
        limit={COMMENT_LIMITS.text}
        error={form.faults.text}
        {...form.text('text')}
      />
      {mayBePublic && (
        <Checkbox
          label="Show it publicly"
          hint={
            form.values.public
              ? 'Anyone can read it, with your name. So can search engines.'
              : 'Otherwise only members can read it.'
          }
          {...form.checkbox('public')}
        />
      )}
      <ButtonRow>
        <Button type="submit" busy={form.busy}>
          {editing ? 'Save' : `Post the ${noun}`}
        </Button>
        {onCancel && (
          <Button look="secondary" onClick={onCancel}>
            Cancel
          </Button>
        )}
      </ButtonRow>
    </Form>
  );
}
