import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Checkbox, Field } from '@/components/ui/field';
import { ButtonRow, Form } from '@/components/ui/form';
import { useForm } from '@/lib/platform/http/use-form';
import {
  type Choice,
  type Choices,
  inWords,
} from '@/lib/platform/prose/page/choices';
import { PIECES, type Setting } from '@/lib/platform/prose/page/pieces';
import { faultySettings, valuesOf } from '@/lib/platform/prose/page/settings';
import type { Piece, Settings } from '@/lib/platform/prose/page/tree';
import { AppError } from '@/lib/shared/errors';

interface SettingFieldProps {
  setting: Setting;
  choices: Choices;
  value: string;
  error?: string;
  onChange: (value: string) => void;
}

function SettingField({
  setting,
  choices,
  value,
  error,
  onChange,
}: SettingFieldProps): ReactNode {
  const { label, hint, from, many, required } = setting;
  const field = {
    ...{ label, hint, error, value },
    onChange: ({ target }: { target: { value: string } }) =>
      onChange(target.value),
  };
  if (!from) return <Field {...field} />;

  const chosen = valuesOf(setting, value);
  // What has gone since it was chosen stays on show, so that it can be taken off.
  const options: Choice[] = [
    ...choices[from],
    ...chosen
      .filter((each) => !choices[from].some((it) => it.value === each))
      .map((each) => ({ value: each, label: inWords(each) })),
  ];
  if (!many)
    return (
      <Field as="select" {...field}>
        <option value="">{required ? 'Choose one' : 'None'}</option>
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </Field>
    );

  function toggle(one: string, on: boolean): void {
    const others = chosen.filter((each) => each !== one);
    onChange((on ? [...others, one] : others).join(' '));
  }
  return (
    <fieldset>
      <legend className="font-semibold">{label}</legend>
      {error && <p className="text-base font-semibold text-danger">{error}</p>}
      {options.map((option) => (
        <Checkbox
          key={option.value}
          label={option.label}
          checked={chosen.includes(option.value)}
          onChange={({ target }) => toggle(option.value, target.checked)}
        />
      ))}
    </fieldset>
  );
}

interface PieceFormProps {
  piece: Piece;
  choices: Choices;
  /** For a phrase, when no words are selected. */
  asksWords: boolean;
  action: string;
  onSave: (settings: Settings, words: string) => void;
  onCancel: () => void;
}

export function PieceForm({
  piece,
  choices,
  asksWords,
  action,
  onSave,
  onCancel,
}: PieceFormProps): ReactNode {
  const fields = Object.entries(PIECES[piece.name].settings ?? {});
  const form = useForm<Settings, [], void>({
    initial: {
      ...Object.fromEntries(fields.map(([key]) => [key, ''])),
      ...piece.settings,
      words: '',
    },
    async save({ values: { words = '', ...typed } }) {
      const settings = Object.fromEntries(
        Object.entries(typed)
          .map(([key, value]) => [key, value.trim()])
          .filter(([, value]) => value),
      );
      const faults = faultySettings({ ...piece, settings }, choices);
      if (asksWords && !words.trim()) faults.words = 'Write something here.';
      if (Object.keys(faults).length > 0)
        throw new AppError('invalid', 'Please correct what is marked.', faults);
      onSave(settings, words.trim());
    },
  });
  return (
    <Form error={form.error} onSubmit={form.submit}>
      {asksWords && (
        <Field
          label="Words to show"
          error={form.faults?.words}
          {...form.text('words')}
        />
      )}
      {fields.map(([key, setting]) => (
        <SettingField
          key={key}
          setting={setting}
          choices={choices}
          value={form.values[key] ?? ''}
          error={form.faults?.[key]}
          onChange={(value) => form.set({ [key]: value })}
        />
      ))}
      <ButtonRow>
        <Button type="submit">{action}</Button>
        <Button look="secondary" onClick={onCancel}>
          Cancel
        </Button>
      </ButtonRow>
    </Form>
  );
}
