import { useRef, useState } from 'react';
import type { SWRResponse } from 'swr';
import { callApi } from '@/lib/platform/http/member-client';
import { useApi } from '@/lib/platform/http/use-api';
import type { ChoiceChange, ShownChoices } from '@/lib/platform/notices/schema';
import { useNudges } from '@/lib/platform/nudges/use-nudges';
import { type AppError, toAppError } from '@/lib/shared/errors';

const PATH = '/api/notices/choices';

interface Choosing {
  stored: SWRResponse<ShownChoices, AppError>;
  /** Lays the changes that are on their way over what is stored. */
  withWaiting: (stored: ShownChoices) => ShownChoices;
  choose: (change: ChoiceChange) => void;
  outcome?: 'saving' | 'saved' | AppError;
}

const changed = (
  choices: ShownChoices,
  { channels, ...switches }: ChoiceChange,
): ShownChoices => ({
  ...choices,
  ...switches,
  kinds: choices.kinds.map((kind) => ({
    ...kind,
    channel: channels?.[kind.name] ?? kind.channel,
  })),
});

/** Each choice is saved as it is made, and in that order. */
export function useChoices(): Choosing {
  const stored = useApi<ShownChoices>(PATH);
  useNudges(() => stored.mutate());
  const [waiting, setWaiting] = useState<ChoiceChange[]>([]);
  const [result, setResult] = useState<'saved' | AppError>();
  const queue = useRef(Promise.resolve());

  async function save(change: ChoiceChange): Promise<void> {
    try {
      const saved = await callApi<ShownChoices>('PATCH', PATH, change);
      await stored.mutate(saved, { revalidate: false });
      setResult((failure) => failure ?? 'saved');
    } catch (error) {
      setResult(toAppError(error));
      // It may have landed, and only its answer been lost.
      void stored.mutate();
    }
    setWaiting((all) => all.slice(1));
  }

  return {
    stored,
    withWaiting: (choices) => waiting.reduce(changed, choices),
    choose(change) {
      setResult(undefined);
      setWaiting((all) => [...all, change]);
      queue.current = queue.current.then(() => save(change));
    },
    outcome: waiting.length > 0 ? 'saving' : result,
  };
}
