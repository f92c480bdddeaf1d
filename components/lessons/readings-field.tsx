import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { ButtonRow } from '@/components/ui/form';
import { TextButton } from '@/components/ui/text-button';
import type { Reading } from '@/lib/features/lessons/schema';
import { LessonUpload } from './lesson-upload';

export type Listed = Omit<Reading, 'href'>;

interface SourceProps {
  reading: Listed;
  books: string[];
  onChange: (source: string) => void;
}

function Source({
  reading: { kind, source, title },
  books,
  onChange,
}: SourceProps): ReactNode {
  const control = {
    value: source,
    onChange: ({ target }: { target: { value: string } }) =>
      onChange(target.value),
  };
  if (kind === 'library')
    return (
      <Field label="Passages" hint="Such as Thomas 77; John 1:5" {...control} />
    );
  if (kind === 'link')
    return (
      <Field
        label="Web address"
        inputMode="url"
        autoCapitalize="none"
        {...control}
      />
    );
  if (kind === 'file')
    return <bdi className="font-semibold wrap-anywhere">{title}</bdi>;
  return (
    <Field as="select" label="Book" {...control}>
      {[...new Set(['', ...books, source])].map((book) => (
        <option key={book} value={book}>
          {book || 'Choose one'}
        </option>
      ))}
    </Field>
  );
}

interface ReadingsFieldProps {
  program: string;
  books: string[];
  readings: Listed[];
  error?: string;
  onChange: (readings: Listed[]) => void;
  onBusy: (busy: boolean) => void;
}

export function ReadingsField({
  program,
  books,
  readings,
  error,
  onChange,
  onBusy,
}: ReadingsFieldProps): ReactNode {
  const add = (kind: Listed['kind'], source = '', title = ''): void =>
    onChange([...readings, { kind, source, title, note: '' }]);
  const adder = (kind: Listed['kind'], label: string): ReactNode => (
    <Button look="secondary" onClick={() => add(kind)}>
      {label}
    </Button>
  );
  return (
    <fieldset className="flex min-w-0 flex-col gap-3">
      <legend className="mb-1 font-semibold">Readings</legend>
      {error && <p className="text-base font-semibold text-danger">{error}</p>}
      {readings.map((reading, at) => (
        <div
          key={at}
          role="group"
          aria-label={`Reading ${at + 1}`}
          className="flex flex-col gap-2 border-l-2 border-line pl-4"
        >
          <Source
            reading={reading}
            books={books}
            onChange={(source) =>
              onChange(readings.with(at, { ...reading, source }))
            }
          />
          <Field
            label="Note (optional)"
            value={reading.note}
            onChange={({ target }) =>
              onChange(readings.with(at, { ...reading, note: target.value }))
            }
          />
          <div>
            <TextButton onClick={() => onChange(readings.toSpliced(at, 1))}>
              Remove this reading
            </TextButton>
          </div>
        </div>
      ))}
      <p className="text-base text-muted">Add one from:</p>
      <ButtonRow>
        {adder('library', 'The library')}
        {adder('book', 'The book list')}
        <LessonUpload
          program={program}
          kind="reading"
          onUploaded={({ id, name }) => add('file', id, name)}
          onBusy={onBusy}
        />
        {adder('link', 'A link')}
      </ButtonRow>
    </fieldset>
  );
}
