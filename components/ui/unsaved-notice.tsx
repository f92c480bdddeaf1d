import type { ReactNode } from 'react';
import type { FormState } from '@/lib/platform/http/use-form';
import { ActionButton } from './action-button';
import { News } from './news';
import { Notice } from './notice';

/** Says so when a form holds text from earlier, or text that its last save did not include. */
export function UnsavedNotice({
  form,
}: {
  form: Pick<FormState<object>, 'status' | 'discard'>;
}): ReactNode {
  if (form.status === 'overtaken')
    return (
      <News>
        That was saved, but not what you typed while it was being saved. Save
        again to keep that too.
      </News>
    );
  if (form.status !== 'restored') return null;
  return (
    <Notice
      action={
        <ActionButton
          action={async () => form.discard()}
          question="What you typed will be lost."
        >
          Discard them
        </ActionButton>
      }
    >
      This form holds changes that you made earlier and did not save.
    </Notice>
  );
}
