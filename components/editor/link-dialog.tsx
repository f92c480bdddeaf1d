import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { ButtonRow, Form } from '@/components/ui/form';
import { hasWords, linkAround, setLink } from '@/lib/features/editor/links';
import type { Editing } from '@/lib/features/editor/use-view';
import { useForm } from '@/lib/platform/http/use-form';
import { linkTarget } from '@/lib/platform/prose/link-target';
import { AppError } from '@/lib/shared/errors';

export function LinkDialog({
  view,
  state,
  onClose,
}: Editing & { onClose: () => void }): ReactNode {
  const link = linkAround(state);
  const form = useForm({
    initial: { address: link?.url ?? '', words: '' },
    async save({ values }) {
      const address = values.address.trim();
      const url = linkTarget(address);
      if (!url)
        throw new AppError(
          'invalid',
          'Write a web address such as example.org, or an email address.',
        );
      setLink(url, values.words.trim() || address)(view.state, view.dispatch);
    },
    onSaved: onClose,
  });
  return (
    <Dialog title="Link" closeButton={false} onClose={onClose}>
      <Form error={form.error} onSubmit={form.submit}>
        <Field
          label="Address"
          hint="Of a web page, or an email address."
          inputMode="url"
          autoCapitalize="none"
          {...form.text('address')}
        />
        {!link && !hasWords(state) && (
          <Field label="Words to show" {...form.text('words')} />
        )}
        <ButtonRow>
          <Button type="submit">{link ? 'Change link' : 'Add link'}</Button>
          <Button look="secondary" onClick={onClose}>
            Cancel
          </Button>
        </ButtonRow>
      </Form>
    </Dialog>
  );
}
