import type { ReactNode } from 'react';
import { QueryForm } from '@/components/ui/query-form';
import { routes } from '@/lib/shared/routes';

export function CodeForm({
  typed,
  error,
}: {
  typed?: string;
  error?: string;
}): ReactNode {
  return (
    <QueryForm
      action={routes.verify}
      label="Code"
      hint="The 16 letters and digits beside the square barcode."
      button="Verify"
      name="code"
      required
      autoCapitalize="characters"
      autoComplete="off"
      spellCheck={false}
      defaultValue={typed}
      error={error}
    />
  );
}
