import type { ReactNode } from 'react';
import { Field } from '@/components/ui/field';
import { FormDialog } from '@/components/ui/form-dialog';
import { PRAYER_LIMITS } from '@/lib/features/prayer/limits';
import type { PrayerView } from '@/lib/features/prayer/schema';
import { callApi } from '@/lib/platform/http/member-client';
import { useForm } from '@/lib/platform/http/use-form';
import { useMember } from '@/lib/platform/identity/use-session';
import { RequestFields, type Wishes } from './request-fields';

interface OwnDialogProps {
  prayer: PrayerView;
  onChange: () => Promise<unknown>;
  onClose: () => void;
}

export function NewsDialog({
  prayer,
  onChange,
  onClose,
}: OwnDialogProps): ReactNode {
  const form = useForm({
    key: `prayerNews/${useMember().uid}/${prayer.id}`,
    tabOnly: true,
    initial: { text: '' },
    save: ({ id, values }) =>
      callApi('POST', `/api/prayers/${prayer.id}/news`, { id, ...values }).then(
        onChange,
      ),
    onSaved: onClose,
  });
  return (
    <FormDialog
      title="Add news"
      submit="Add the news"
      form={form}
      final
      onClose={onClose}
    >
      <Field
        as="textarea"
        label="Your news"
        hint={`It goes under your request, which then stays open for ${PRAYER_LIMITS.openDays} days from today.`}
        limit={PRAYER_LIMITS.text}
        error={form.faults.text}
        {...form.text('text')}
      />
    </FormDialog>
  );
}

export function EditDialog({
  prayer,
  onChange,
  onClose,
}: OwnDialogProps): ReactNode {
  const { id, text, aloud, name } = prayer;
  const form = useForm<Wishes>({
    key: `prayerEdit/${useMember().uid}/${id}`,
    tabOnly: true,
    initial: { text, aloud, named: name !== null },
    save: ({ changes }) =>
      callApi('PATCH', `/api/prayers/${id}`, changes).then(onChange),
    onSaved: onClose,
  });
  return (
    <FormDialog
      title="Edit your request"
      submit="Save"
      form={form}
      onClose={onClose}
    >
      <RequestFields form={form} />
    </FormDialog>
  );
}
