import type { ReactNode } from 'react';
import { Checkbox, Field } from '@/components/ui/field';
import { PRAYER_LIMITS } from '@/lib/features/prayer/limits';
import type { FormState } from '@/lib/platform/http/use-form';
import { useMember } from '@/lib/platform/identity/use-session';

export interface Wishes {
  text: string;
  named: boolean;
  aloud: boolean;
}

interface RequestFieldsProps {
  form: Pick<FormState<Wishes>, 'values' | 'text' | 'checkbox' | 'faults'>;
  /** Stands between the words and the wishes. */
  children?: ReactNode;
}

export function RequestFields({
  form,
  children,
}: RequestFieldsProps): ReactNode {
  const { displayName } = useMember();
  const { named, aloud } = form.values;
  return (
    <>
      <Field
        as="textarea"
        label="Your request"
        hint="Say of other people only what they would wish known."
        limit={PRAYER_LIMITS.text}
        error={form.faults.text}
        {...form.text('text')}
      />
      {children}
      <Checkbox
        label="Give my name"
        hint={
          named
            ? `They see that ${displayName} asked.`
            : 'Nobody is shown who asked, not even the clergy or an administrator.'
        }
        {...form.checkbox('named')}
      />
      <Checkbox
        label="It may be read aloud at a service"
        hint={
          aloud
            ? `Anyone there may hear it, ${named ? 'with' : 'without'} your name.`
            : 'Otherwise the clergy pray for it in silence.'
        }
        {...form.checkbox('aloud')}
      />
    </>
  );
}
