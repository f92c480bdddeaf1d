import type { ReactNode } from 'react';
import { Field } from '@/components/ui/field';
import { useParishes } from '@/lib/features/parishes/use-parishes';
import type { Parish } from '@/lib/platform/content/parishes';

interface ParishFieldProps {
  /** A parish's id, or empty. */
  value: string;
  error?: string;
  onChange: (chosen?: Parish) => void;
}

export function ParishField({
  value,
  error,
  onChange,
}: ParishFieldProps): ReactNode {
  const { parishes, failure } = useParishes();
  const unlisted = value && !parishes?.some(({ id }) => id === value);
  return (
    <Field
      as="select"
      label="Parish"
      hint={failure?.message ?? 'The event then shows on that parish’s page.'}
      error={error}
      value={value}
      onChange={({ target }) =>
        onChange(parishes?.find(({ id }) => id === target.value))
      }
    >
      <option value="">None: it is for the whole church</option>
      {unlisted && (
        <option value={value}>
          {parishes ? 'A parish that was removed' : 'As it was'}
        </option>
      )}
      {parishes?.map(({ id, name, place }) => (
        <option key={id} value={id}>
          {[name, place].filter(Boolean).join(', ')}
        </option>
      ))}
    </Field>
  );
}
