import type { ReactNode } from 'react';
import type { Labelled } from '@/lib/features/facts/field';

/** Several controls under one name. */
export function FieldSet({
  field: { label, hint },
  error,
  children,
}: {
  field: Labelled;
  error?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <fieldset className="mt-2 min-w-0">
      <legend className="mb-2 w-full border-b border-line text-xl">
        {label}
      </legend>
      {hint && <p className="mb-2 text-base text-muted">{hint}</p>}
      {error && (
        <p className="mb-2 text-base font-semibold text-danger">{error}</p>
      )}
      <div className="flex flex-col gap-4">{children}</div>
    </fieldset>
  );
}
