import type { ReactNode, Ref } from 'react';
import { Checkbox, Field } from '@/components/ui/field';
import { LIBRARY_LIMITS } from '@/lib/features/library/limits';
import type { TextFormState } from '@/lib/features/library/use-text-form';
import { LIMITS } from '@/lib/shared/limits';
import { TextFile } from './text-file';

interface TextFieldsProps {
  form: TextFormState;
  faults: Record<string, string>;
  box: Ref<HTMLTextAreaElement>;
}

export function TextFields({ form, faults, box }: TextFieldsProps): ReactNode {
  const { title, text } = form.values;
  return (
    <>
      <Field
        label="Title"
        limit={LIMITS.title}
        error={faults.title}
        {...form.text('title')}
      />
      <Field
        as="textarea"
        ref={box}
        label="Text"
        hint="Paste it here, with its numbers, or open a file."
        rows={10}
        spellCheck={false}
        error={faults.text}
        value={text}
        onChange={({ target }) => form.setText(target.value)}
      />
      <TextFile
        replaces={text.trim() !== ''}
        onOpen={(opened) => {
          form.setText(opened.content);
          form.set({ title: title || opened.title, division: 'auto' });
        }}
      />
      <Field
        label="Cited as"
        hint="The names that people write before a number, with commas between: Thomas, Gos. Thom."
        error={faults.names}
        {...form.text('names')}
      />
      <Field
        as="textarea"
        rows={2}
        label="Credit"
        hint="Who translated it, and where it comes from."
        limit={LIBRARY_LIMITS.credit}
        error={faults.credit}
        {...form.text('credit')}
      />
      <Field
        label="Rights"
        hint="Such as “Public domain”. Most modern translations are in copyright, and need permission even for members."
        limit={LIBRARY_LIMITS.credit}
        error={faults.rights}
        {...form.text('rights')}
      />
      <Checkbox
        label="Only members may read it"
        {...form.checkbox('membersOnly')}
      />
    </>
  );
}
