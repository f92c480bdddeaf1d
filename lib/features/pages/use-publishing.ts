import { useState } from 'react';
import { callApi } from '@/lib/platform/http/member-client';
import { useAction } from '@/lib/platform/http/use-action';
import type { AppError } from '@/lib/shared/errors';
import { CONTENT_API } from './client';
import type { Advice } from './schema';
import { type PageForm, proposalOf, sameWords } from './use-page-form';

interface Publishing {
  /** Asks the server first, and publishes at once if it has nothing to say. */
  begin: () => Promise<void>;
  busy: boolean;
  error?: AppError;
  /** What must be decided before it is published. */
  advice?: Advice;
  /** Publishes in spite of it. */
  goOn: (advice: Advice) => void;
  stop: () => void;
}

export function usePublishing(form: PageForm): Publishing {
  const [advice, setAdvice] = useState<Advice>();

  function goOn({ name, theirs }: Advice): void {
    setAdvice(undefined);
    // The name is kept with the text, so that a second try makes no second page.
    form.set({
      page: name,
      basedOn:
        theirs === undefined ? form.values.basedOn : (theirs?.version ?? null),
    });
    void form.submit('publish');
  }

  const { run, busy, error } = useAction(async () => {
    const told = await callApi<Advice>(
      'POST',
      `${CONTENT_API}/page-check`,
      proposalOf(form.values),
    );
    // The same words are his own, from a try whose answer was lost.
    const landed = told.theirs && sameWords(told.theirs, form.values);
    if (landed || (told.theirs === undefined && told.deadLinks.length === 0))
      goOn(told);
    else setAdvice(told);
  });

  return {
    begin: run,
    busy,
    error,
    advice,
    goOn,
    stop: () => setAdvice(undefined),
  };
}
