import { type RefObject, useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { useSettled } from '@/lib/platform/browser/use-settled';
import { useStore } from '@/lib/platform/browser/use-store';
import { useApi } from '@/lib/platform/http/use-api';
import { LIMITS } from '@/lib/shared/limits';
import { nameMatches } from '@/lib/shared/text/name-search';
import { MOST_MENTIONS } from './limits';
import { mentionsIn, nameBegun, type Offer, storedMention } from './mentions';
import { useRoom } from './use-room';

export type Box = RefObject<HTMLTextAreaElement | null>;

interface Mentioning {
  offers: Offer[];
  /** Why there are none, where that is not plain. */
  problem?: string;
  choose: (offer: Offer) => void;
  dismiss: () => void;
}

function useCaret(box: Box): number {
  const [caret, setCaret] = useState(0);
  useEffect(() => {
    const follow = (): void => setCaret(box.current?.selectionEnd ?? 0);
    const done = new AbortController();
    // On the document, and so after React has taken what was typed.
    for (const event of ['input', 'selectionchange', 'keyup', 'click'])
      document.addEventListener(event, follow, { signal: done.signal });
    follow();
    return () => done.abort();
  }, [box]);
  return caret;
}

/** The names that fit what is being typed after an @. */
export function useMentioning(box: Box): Mentioning {
  const { id: room, draft } = useRoom();
  const { text, mentions } = useStore(draft.state).current;
  const caret = useCaret(box);
  const begun = nameBegun(text.slice(0, caret).slice(-LIMITS.displayName));
  const start = caret - (begun?.length ?? 0) - 1;

  const [dismissed, setDismissed] = useState<number>();
  if (begun === undefined && dismissed !== undefined) setDismissed(undefined);
  const chosen = mentionsIn(text, mentions);
  const finished = chosen.some(({ name }) => begun?.startsWith(`${name} `));
  const typed = finished || dismissed === start ? undefined : begun;

  const q = useSettled(typed);
  const { data, error } = useApi<Offer[]>(
    q === undefined
      ? null
      : `/api/mentions?${new URLSearchParams({ room, q })}`,
  );
  // The last answer stands in, so that the list does not blink at each letter.
  const [known, setKnown] = useState<Offer[]>([]);
  if (data && data !== known) setKnown(data);

  function choose(offer: Offer): void {
    const before = `${text.slice(0, start)}@${offer.name} `;
    const stored = [...new Set([...chosen, offer].map(storedMention))];
    flushSync(() =>
      draft.type(before + text.slice(caret).replace(/^ /, ''), stored),
    );
    box.current?.focus();
    box.current?.setSelectionRange(before.length, before.length);
  }

  const acts = { choose, dismiss: () => setDismissed(start) };
  if (typed === undefined) return { ...acts, offers: [] };
  if (chosen.length >= MOST_MENTIONS) {
    const problem = `A message can mention ${MOST_MENTIONS} people.`;
    return { ...acts, offers: [], problem };
  }
  return {
    ...acts,
    offers: known.filter(({ name }) => nameMatches(name, typed)),
    problem: error && 'Names cannot be offered just now.',
  };
}
