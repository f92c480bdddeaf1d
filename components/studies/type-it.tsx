import { type ReactNode, useState } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import { lazyPart } from '@/components/ui/lazy-part';
import type { EnrolmentView } from '@/lib/features/studies/view';
import { callApi } from '@/lib/platform/http/member-client';
import type { Written } from '@/lib/platform/prose/draw';

const TypingDialog = lazyPart(() => import('./typing-dialog'));

/** Opens the editor on the next piece of work, with what was last typed for it. */
export function TypeIt({
  enrolment: { id, program, steps, entries },
  onDone,
}: {
  enrolment: EnrolmentView;
  onDone: () => Promise<unknown>;
}): ReactNode {
  const [typing, setTyping] = useState<{
    step: { id: string; title: string };
    earlier?: Written;
  }>();
  const step = steps.find(({ state }) => state === 'next');
  const last = entries.findLast(
    (entry) => entry.words !== undefined && entry.step === step?.id,
  );

  async function open(): Promise<void> {
    const earlier =
      last &&
      (await callApi<Written>(
        'GET',
        `/api/enrolments/${id}/writing/${last.id}`,
      ));
    setTyping(step && { step, earlier });
  }

  return (
    <>
      <ActionButton action={open}>
        {last ? 'Revise what you typed' : 'Type it here'}
      </ActionButton>
      {typing && (
        <TypingDialog
          {...typing}
          program={program}
          onDone={onDone}
          onClose={() => setTyping(undefined)}
        />
      )}
    </>
  );
}
