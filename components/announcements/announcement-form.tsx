import { type ReactNode, useState } from 'react';
import { ProseField } from '@/components/editor/prose-field';
import { Button } from '@/components/ui/button';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { Dialog } from '@/components/ui/dialog';
import { Checkbox, Field } from '@/components/ui/field';
import { ButtonRow, ErrorSummary } from '@/components/ui/form';
import { News } from '@/components/ui/news';
import { UnsavedNotice } from '@/components/ui/unsaved-notice';
import { useReach } from '@/lib/features/announcements/client';
import { MOST_CONTENT } from '@/lib/features/announcements/schema';
import type { AnnouncementForm as Form } from '@/lib/features/announcements/use-announcement-form';
import {
  AUDIENCE_NAMES,
  reachWords,
} from '@/lib/features/announcements/wording';
import { randomId } from '@/lib/platform/browser/random-id';
import { callApi } from '@/lib/platform/http/member-client';
import { useAction } from '@/lib/platform/http/use-action';
import { LIMITS } from '@/lib/shared/limits';
import { BannerDay } from './banner-day';
import { Preview } from './preview';

const WHO = {
  members: 'Only members can read it on the site.',
  everyone:
    'It goes to members and followers, and anyone can read it on the site.',
};

export function AnnouncementForm({
  form,
  onClose,
}: {
  form: Form;
  onClose: () => void;
}): ReactNode {
  const { values } = form;
  const to = values.to === 'everyone' ? 'everyone' : 'members';
  const reach = useReach();
  const reached = reach.data && reachWords(reach.data, to);
  const [showing, setShowing] = useState<'preview' | 'question'>();
  const [testedAt, setTestedAt] = useState('');
  const check = useAction(async (wanted: 'test' | 'ask') => {
    setTestedAt('');
    const { title, content, markdown } = form.checked();
    if (wanted === 'ask') return setShowing('question');
    const sent = await callApi<{ to: string }>(
      'POST',
      '/api/admin/announcement-test',
      { title, content, markdown },
    );
    setTestedAt(sent.to);
  });
  const error = check.error ?? form.error;
  const faults = error?.fields ?? {};
  const close = (): void => setShowing(undefined);

  return (
    <Dialog title="New announcement" width="wide" onClose={onClose}>
      {/* Not a form element, which Enter in any field would submit. */}
      <div className="flex flex-col gap-5">
        <ErrorSummary error={error} />
        {form.error?.code === 'unavailable' && (
          <p>
            It may have been sent all the same. Press Send again to be sure:
            nobody will get it twice.
          </p>
        )}
        {form.error?.code === 'conflict' && (
          <Checkbox
            label="Send this as a second announcement"
            checked={values.anew !== ''}
            onChange={({ target }) =>
              form.set({ anew: target.checked ? randomId() : '' })
            }
          />
        )}
        <UnsavedNotice form={form} />
        <div inert={form.busy} className="flex flex-col gap-5">
          <Field
            label="Title"
            limit={LIMITS.title}
            error={faults.title}
            {...form.text('title')}
          />
          <ProseField
            key={form.id}
            label="Content"
            limit={MOST_CONTENT}
            error={faults.content}
            value={{ content: values.content, markdown: values.markdown }}
            onChange={form.set}
            onBusy={form.onBusy}
          />
          <Field
            as="select"
            label="Send it to"
            hint={`${WHO[to]} ${reached ?? ''}`}
            {...form.text('to')}
          >
            {Object.entries(AUDIENCE_NAMES).map(([value, name]) => (
              <option key={value} value={value}>
                {name}
              </option>
            ))}
          </Field>
          <Checkbox
            label="Also show it as a banner"
            {...form.checkbox('banner')}
          />
          {values.banner && (
            <BannerDay error={faults.bannerUntil} {...form.text('lastDay')} />
          )}
        </div>
        <ButtonRow>
          <Button busy={form.busy} onClick={() => check.run('ask')}>
            {form.busy ? 'Sending...' : 'Send'}
          </Button>
          <Button look="secondary" onClick={() => setShowing('preview')}>
            Preview
          </Button>
          {reach.data?.canSendMail !== false && (
            <Button
              look="secondary"
              busy={check.busy}
              onClick={() => check.run('test')}
            >
              Send me a test
            </Button>
          )}
        </ButtonRow>
        {testedAt && (
          <News tone="success">A test has been sent to {testedAt}.</News>
        )}
      </div>
      {showing === 'preview' && <Preview {...values} onClose={close} />}
      {showing === 'question' && (
        <ConfirmDialog
          title={`Send it to ${to}?`}
          // The form shows how it goes, beside the fields that a refusal names.
          onConfirm={async () => void form.submit()}
          onClose={close}
        >
          {reached} {WHO[to]} An email cannot be called back.
        </ConfirmDialog>
      )}
    </Dialog>
  );
}
