import { useSearchParams } from 'next/navigation';
import {
  type ReactNode,
  useCallback,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from 'react';
import { ActionButton } from '@/components/ui/action-button';
import { ButtonRow, Form } from '@/components/ui/form';
import { Notice } from '@/components/ui/notice';
import { UnsavedNotice } from '@/components/ui/unsaved-notice';
import type { Path } from '@/lib/features/facts/field';
import { FORMS } from '@/lib/features/facts/forms/all';
import { useFactForm } from '@/lib/features/facts/use-fact-form';
import { placeAt } from '@/lib/features/facts/values';
import type { Edited } from '@/lib/platform/content/edits';
import type { FactName } from '@/lib/platform/content/facts';
import type { AppError } from '@/lib/shared/errors';
import { Control } from './controls';
import { EditingContext, type PageChoice } from './editing';
import { SaveBar } from './save-bar';
import { useSpot } from './use-spot';

interface FactFormProps {
  name: FactName;
  stored: Edited;
  pages: PageChoice[];
  onStored: (saved?: Edited) => Promise<unknown>;
}

export function FactForm({
  name,
  stored,
  pages,
  onStored,
}: FactFormProps): ReactNode {
  const description = FORMS[name];
  const [uploads, setUploads] = useState(0);
  const beginUpload = useCallback(() => {
    setUploads((count) => count + 1);
    return () => setUploads((count) => count - 1);
  }, []);
  const { form, value, clashes, change, submit } = useFactForm({
    name,
    description,
    stored,
    onStored,
    hindrance:
      uploads > 0
        ? 'A file has not been uploaded yet. Wait for it, or go on without it.'
        : undefined,
  });

  const pathOf = (dotted: string): Path =>
    placeAt(description, value, dotted.split('.')).path;
  const linked = useSearchParams().get('field') ?? '';
  const box = useRef<HTMLDivElement>(null);
  const [open, goTo] = useSpot(box, () => pathOf(linked));

  const [outdated, setOutdated] = useState<AppError>();
  const showFault = useEffectEvent(() => {
    const [first] = Object.keys(form.faults);
    if (first && uploads === 0) goTo(pathOf(first));
  });
  useEffect(() => {
    // A frame later, when the summary has been announced.
    const frame = requestAnimationFrame(() => showFault());
    return () => cancelAnimationFrame(frame);
  }, [form.error]);

  return (
    <EditingContext
      value={{
        stored: stored.value,
        pages,
        faults: form.error === outdated ? {} : form.faults,
        open,
        goTo,
        onRearranged: () => setOutdated(form.error),
        draft: form.id,
        uploading: uploads > 0,
        beginUpload,
      }}
    >
      <div ref={box} className="[&_:is(input,textarea,select)]:scroll-my-28">
        <Form error={form.error} onSubmit={submit}>
          <UnsavedNotice form={form} />
          {clashes.length > 0 && (
            <Notice>
              Someone else changed the same things. Saving keeps what is in this
              form, and theirs stays in History.
              <ul className="mt-2 list-disc pl-5">
                {clashes.map((clash) => (
                  <li key={clash}>{clash}</li>
                ))}
              </ul>
            </Notice>
          )}
          <Control
            field={description}
            path={[]}
            value={value}
            onChange={change}
          />
          {form.dirty && (
            <ButtonRow>
              <ActionButton
                action={async () => form.discard()}
                question="What you have not saved will be lost."
              >
                Discard changes
              </ActionButton>
            </ButtonRow>
          )}
          <SaveBar form={form} clashes={clashes} />
        </Form>
      </div>
    </EditingContext>
  );
}
