import { type ReactNode, useState } from 'react';
import { PageField } from '@/components/editor/page-field';
import { ActionButton } from '@/components/ui/action-button';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { ButtonRow, Form } from '@/components/ui/form';
import { News } from '@/components/ui/news';
import { UnsavedNotice } from '@/components/ui/unsaved-notice';
import type { OpenPage } from '@/lib/features/pages/schema';
import {
  type PageForm as FormOfPage,
  proposalOf,
} from '@/lib/features/pages/use-page-form';
import { usePublishing } from '@/lib/features/pages/use-publishing';
import { randomId } from '@/lib/platform/browser/random-id';
import { LIMITS } from '@/lib/shared/limits';
import { AddressField } from './address-field';
import { AdviceDialog } from './advice-dialog';
import { type DrawPreview, PreviewButton } from './preview-button';

interface PageFormProps {
  form: FormOfPage;
  page: OpenPage | null;
  draw: DrawPreview;
}

export function PageForm({ form, page, draw }: PageFormProps): ReactNode {
  const publishing = usePublishing(form);
  const [uploading, setUploading] = useState(false);
  const [intent, setIntent] = useState<'publish' | 'draft'>();
  const { values, change } = form;
  const { advice } = publishing;
  const proposal = proposalOf(values);
  const busy = form.busy || publishing.busy || uploading;
  const error = (intent === 'publish' && publishing.error) || form.error;
  const faults = error?.fields ?? {};
  const hasProse = page?.hasProse ?? true;

  function publish(): void {
    if (busy) return;
    setIntent('publish');
    void publishing.begin();
  }

  function keepAsDraft(): void {
    publishing.stop();
    setIntent('draft');
    void form.submit('draft');
  }

  function keepApart(): void {
    change({ draft: { id: randomId(), at: 0 } });
    keepAsDraft();
  }

  return (
    <>
      <UnsavedNotice form={form} />
      {/* Enter in a field must not publish, so no button submits. */}
      <Form error={error} onSubmit={() => undefined}>
        {intent === 'draft' && error?.code === 'conflict' && (
          <ButtonRow>
            <Button onClick={keepApart}>Keep mine as a separate draft</Button>
          </ButtonRow>
        )}
        <Field
          label="Title"
          limit={LIMITS.title}
          error={faults.title}
          value={values.title}
          onChange={({ target }) => change({ title: target.value })}
        />
        <Field
          as="textarea"
          rows={2}
          label="Description"
          hint="A sentence that shows under the title, and in search engines."
          limit={LIMITS.pageDescription}
          error={faults.description}
          value={values.description}
          onChange={({ target }) => change({ description: target.value })}
        />
        {!page && (
          <AddressField
            value={values.path}
            hint={
              proposal.path.endsWith('/')
                ? 'Leave it empty to take it from the title.'
                : `The page will be at ${proposal.path}`
            }
            error={faults.path}
            onChange={(path) => change({ path })}
          />
        )}
        {hasProse ? (
          <PageField
            label="Text"
            limit={LIMITS.page}
            error={faults.body}
            value={values.body}
            onChange={(body) => change({ body })}
            onBusy={setUploading}
          />
        ) : (
          <p className="text-muted">
            The site fills in the rest of this page itself.
          </p>
        )}
        {uploading && (
          <News>You can save once the pictures have been uploaded.</News>
        )}
        <ButtonRow>
          <Button busy={busy} onClick={publish}>
            {page?.hidden ? 'Save, still hidden' : 'Publish'}
          </Button>
          {hasProse && <PreviewButton draw={draw} proposal={proposal} />}
          <Button look="secondary" busy={busy} onClick={keepAsDraft}>
            Save as a draft
          </Button>
          {form.dirty && form.status !== 'restored' && (
            <ActionButton
              action={async () => form.discard()}
              question="What you typed will be lost."
            >
              Discard changes
            </ActionButton>
          )}
        </ButtonRow>
      </Form>
      {advice && (
        <AdviceDialog
          advice={advice}
          mine={values}
          onPublish={() => publishing.goOn(advice)}
          onDraft={keepAsDraft}
          onClose={publishing.stop}
        />
      )}
    </>
  );
}
