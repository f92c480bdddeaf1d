import { type ReactNode, useId } from 'react';
import { COLOURS, FIRST_COLOUR } from '@/lib/shared/colours';
import type { ControlProps } from './editing';
import { FieldSet } from './field-set';

export function ColourControl({
  field,
  value = FIRST_COLOUR,
  onChange,
}: ControlProps): ReactNode {
  const name = useId();
  return (
    <FieldSet field={field}>
      <div className="grid sm:grid-cols-3">
        {Object.entries(COLOURS).map(([colour, { label }]) => (
          <label
            key={colour}
            data-colour={colour}
            className="flex min-h-11 cursor-pointer items-center gap-3 font-semibold text-accent"
          >
            <input
              type="radio"
              name={name}
              checked={colour === value}
              onChange={() => onChange(colour)}
              className="size-6 shrink-0 accent-accent"
            />
            <span className="h-7 w-10 shrink-0 rounded bg-accent" />
            {label}
          </label>
        ))}
      </div>
    </FieldSet>
  );
}
