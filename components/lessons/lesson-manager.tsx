'use client';

import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { Field } from '@/components/ui/field';
import { RecordList } from '@/components/ui/record-card';
import { Outline } from './outline';

interface LessonManagerProps {
  programs: { id: string; name: string }[];
  /** The titles on the book list. */
  books: string[];
}

/** The program is kept in the address, so that Back from a lesson returns to it. */
export function LessonManager({
  programs,
  books,
}: LessonManagerProps): ReactNode {
  const asked = useSearchParams().get('program');
  const program =
    (programs.find(({ id }) => id === asked) ?? programs[0])?.id ?? '';
  return (
    <RecordList>
      <Field
        as="select"
        label="Program"
        value={program}
        onChange={({ target }) =>
          history.replaceState(
            null,
            '',
            `?${new URLSearchParams({ program: target.value })}`,
          )
        }
      >
        {programs.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </Field>
      <Outline key={program} program={program} books={books} />
    </RecordList>
  );
}
