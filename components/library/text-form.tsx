import { type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { Button } from '@/components/ui/button';
import { ButtonRow, Form } from '@/components/ui/form';
import { UnsavedNotice } from '@/components/ui/unsaved-notice';
import { type Editable, textSaveSchema } from '@/lib/features/library/schema';
import { useTextForm } from '@/lib/features/library/use-text-form';
import { useAction } from '@/lib/platform/http/use-action';
import { validate } from '@/lib/shared/validate';
import { DivisionPreview } from './division-preview';
import { TextFields } from './text-fields';

/** Puts the cursor on a line, counted from 1, and brings that into view. */
function goToLine(box: HTMLTextAreaElement, line: number): void {
  const lines = box.value.split('\n');
  const start = lines
    .slice(0, line - 1)
    .reduce((sum, each) => sum + each.length + 1, 0);
  box.setSelectionRange(start, start);
  box.focus();
  box.scrollIntoView({ block: 'center' });
}

/** Two steps: the text and its particulars, and then the passages that it makes. */
export function TextForm({ stored }: { stored?: Editable }): ReactNode {
  const form = useTextForm(stored);
  const [asked, setAsked] = useState(false);
  const box = useRef<HTMLTextAreaElement>(null);
  const top = useRef<HTMLDivElement>(null);
  // What the server refused is shown beside its field, until he asks for the passages again.
  const [seen, setSeen] = useState(form.error);
  const refusal = form.error === seen ? undefined : form.error;
  const previewing = asked && !refusal?.fields.title && !refusal?.fields.names;

  const check = useAction(async () => {
    const { id, ...values } = form.values;
    setSeen(form.error);
    setAsked(false);
    validate(textSaveSchema, values);
    setAsked(true);
    top.current?.focus({ preventScroll: true });
    top.current?.scrollIntoView();
  });

  function correct(line?: number): void {
    flushSync(() => setAsked(false));
    if (line && box.current) goToLine(box.current, line);
    else top.current?.scrollIntoView();
  }

  const error = check.error ?? refusal;
  return (
    <div
      ref={top}
      tabIndex={-1}
      className="flex max-w-2xl scroll-mt-4 flex-col gap-5 shadow-none outline-none"
    >
      <UnsavedNotice
        form={{
          status: form.status,
          discard() {
            form.discard();
            setAsked(false);
          },
        }}
      />
      <Form error={error} onSubmit={previewing ? form.submit : check.run}>
        {previewing ? (
          <DivisionPreview form={form} onCorrect={correct} />
        ) : (
          <>
            <TextFields form={form} faults={error?.fields ?? {}} box={box} />
            <ButtonRow>
              <Button type="submit">Show the passages</Button>
            </ButtonRow>
          </>
        )}
      </Form>
    </div>
  );
}
