import type { ComponentProps, ReactNode } from 'react';
import { Field } from '@/components/ui/field';

export function BannerDay(
  field: Pick<ComponentProps<'input'>, 'value' | 'onChange'> & {
    error?: string;
  },
): ReactNode {
  return (
    <Field
      type="date"
      label="Last day of the banner"
      hint="Its title stands at the top of every page, in place of any earlier banner for the same people."
      {...field}
    />
  );
}
