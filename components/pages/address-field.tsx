import type { ReactNode } from 'react';
import { Field } from '@/components/ui/field';
import { lastPartOf } from '@/lib/features/pages/address';
import { routes } from '@/lib/shared/routes';

const SEMINARY = `${routes.seminary}/`;

interface AddressFieldProps {
  value: string;
  hint: string;
  error?: string;
  onChange: (path: string) => void;
}

export function AddressField({
  value,
  onChange,
  ...notes
}: AddressFieldProps): ReactNode {
  const start = value.startsWith(SEMINARY) ? SEMINARY : '/';
  const end = lastPartOf(value);
  return (
    <>
      <Field
        as="select"
        label="Part of the site"
        value={start}
        onChange={({ target }) => onChange(target.value + end)}
      >
        <option value="/">The main site</option>
        <option value={SEMINARY}>The seminary</option>
      </Field>
      <Field
        label="Address"
        {...notes}
        autoCapitalize="none"
        spellCheck={false}
        value={end}
        onChange={({ target }) =>
          onChange(
            start +
              target.value
                .toLowerCase()
                .replace(/^[\s/]+/, '')
                .replace(/[\s/]+/g, '-'),
          )
        }
      />
    </>
  );
}
