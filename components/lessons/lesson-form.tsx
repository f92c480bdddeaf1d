import { type ReactNode, useState } from 'react';
import { ProseField } from '@/components/editor/prose-field';
import { ActionButton } from '@/components/ui/action-button';
import { Checkbox, Field } from '@/components/ui/field';
import { ButtonRow } from '@/components/ui/form';
import { FormDialog } from '@/components/ui/form-dialog';
import { More } from '@/components/ui/more';
import { TextButton } from '@/components/ui/text-button';
import { daysFrom, lessonPath } from '@/lib/features/lessons/client';
import { LESSON_LIMITS } from '@/lib/features/lessons/limits';
import type { Entry } from '@/lib/features/lessons/outline';
import type { LessonFile, LessonView } from '@/lib/features/lessons/schema';
import { playingTime } from '@/lib/features/recordings/length';
import { callApi } from '@/lib/platform/http/member-client';
import { useRecordForm } from '@/lib/platform/http/use-record-form';
import { useMember } from '@/lib/platform/identity/use-session';
import { AppError } from '@/lib/shared/errors';
import { LIMITS } from '@/lib/shared/limits';
import { DueField } from './due-dialog';
import { LessonUpload } from './lesson-upload';
import { type Listed, ReadingsField } from './readings-field';

interface Values {
  title: string;
  content: string;
  markdown: boolean;
  readings: Listed[];
  recording: LessonFile | null;
  days: string;
  draft: boolean;
}

interface LessonFormProps {
  program: string;
  lesson?: LessonView;
  books: string[];
  onSaved: (news: string) => Promise<void>;
  onClose: () => void;
}

export default function LessonForm({
  program,
  lesson,
  books,
  onSaved,
  onClose,
}: LessonFormProps): ReactNode {
  const [uploads, setUploads] = useState(0);
  const onBusy = (busy: boolean): void =>
    setUploads((count) => count + (busy ? 1 : -1));
  const form = useRecordForm<Values, Entry, object>({
    key: `lesson/${useMember().uid}/${program}/${lesson?.id ?? 'new'}`,
    initial: {
      title: lesson?.title ?? '',
      content: lesson?.content ?? '',
      markdown: lesson?.markdown ?? true,
      readings: lesson?.readings ?? [],
      recording: lesson?.recording ?? null,
      days: String(lesson?.dueDays ?? ''),
      draft: lesson?.draft ?? false,
    },
    editing: lesson,
    list: `/api/lessons/${program}`,
    nameOf: ({ title }) => title,
    async save({ days, recording, ...values }, { id, basedOn }) {
      if (uploads > 0)
        throw new AppError(
          'invalid',
          'A file is still on its way. Please wait for it, and save again.',
        );
      return callApi('PUT', lessonPath(program, id), {
        ...values,
        recording: recording?.id ?? null,
        dueDays: daysFrom(days),
        basedOn,
      });
    },
    onSaved: () => onSaved('The lesson was saved.'),
  });
  const { faults, values } = form;
  const { content, markdown, readings, recording } = values;

  async function remove(id: string): Promise<void> {
    await callApi('DELETE', lessonPath(program, id));
    form.discard();
    await onSaved('The lesson was deleted.');
  }

  return (
    <FormDialog
      title={lesson ? 'Edit the lesson' : 'New lesson'}
      submit="Save"
      width="wide"
      form={form}
      onClose={onClose}
    >
      <Field
        label="Title"
        limit={LIMITS.title}
        error={faults.title}
        {...form.text('title')}
      />
      <ProseField
        key={form.id}
        label="The lesson"
        limit={LESSON_LIMITS.content}
        error={faults.content}
        value={{ content, markdown }}
        onChange={form.set}
        onBusy={onBusy}
      />
      <ReadingsField
        program={program}
        books={books}
        readings={readings}
        error={faults.readings}
        onChange={(changed) => form.set({ readings: changed })}
        onBusy={onBusy}
      />
      <fieldset className="flex min-w-0 flex-col items-start gap-2">
        <legend className="mb-1 font-semibold">Recording</legend>
        {recording ? (
          <p>
            {playingTime(recording.seconds ?? 0)}{' '}
            <TextButton onClick={() => form.set({ recording: null })}>
              Remove the recording
            </TextButton>
          </p>
        ) : (
          <LessonUpload
            program={program}
            kind="recording"
            onUploaded={(file) => form.set({ recording: file })}
            onBusy={onBusy}
          />
        )}
      </fieldset>
      <DueField error={faults.dueDays} {...form.text('days')} />
      <Checkbox
        label="Keep it as a draft"
        hint="Only the faculty see a draft."
        {...form.checkbox('draft')}
      />
      {lesson && (
        <More of="delete">
          <ButtonRow>
            <ActionButton
              action={() => remove(lesson.id)}
              question="The lesson will vanish for good. To hide it from students instead, keep it as a draft."
            >
              Delete the lesson
            </ActionButton>
          </ButtonRow>
        </More>
      )}
    </FormDialog>
  );
}
