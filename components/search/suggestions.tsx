import { type ReactNode, type RefObject, useEffect } from 'react';
import useSWR from 'swr';
import { Link } from '@/components/ui/link';
import { useSettled } from '@/lib/platform/browser/use-settled';
import { callApi } from '@/lib/platform/http/member-client';
import { useSession } from '@/lib/platform/identity/use-session';
import { fetchJson } from '@/lib/shared/fetch';
import { queryString } from '@/lib/site/search/address';
import { KINDS } from '@/lib/site/search/kinds';
import type { SearchPage } from '@/lib/site/search/schema';
import { Marked } from './marked';

const SHORTEST = 2;
const SUGGESTED = 5;
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

interface SuggestionsProps {
  typed: string;
  /** Holds the field and this list. */
  box: RefObject<HTMLElement | null>;
  onClose: () => void;
}

/** The arrow keys go between the field and the links. Escape, or going elsewhere, closes them. */
function useKeys({ box, onClose }: SuggestionsProps): void {
  useEffect(() => {
    const element = box.current;
    if (!element) return;
    const listening = new AbortController();
    const { signal } = listening;
    function onKey(event: KeyboardEvent): void {
      const stops = [
        ...(element?.querySelectorAll<HTMLElement>('input, li a') ?? []),
      ];
      const step = STEPS[event.key];
      if (event.isComposing || (!step && event.key !== 'Escape')) return;
      event.preventDefault();
      const at = stops.findIndex((stop) => stop === event.target);
      stops[step ? at + step : 0]?.focus();
      if (!step) onClose();
    }
    element.addEventListener('keydown', onKey, { signal });
    for (const leaving of ['focusin', 'pointerdown'])
      document.addEventListener(
        leaving,
        ({ target }) => element.contains(target as Node) || onClose(),
        { signal },
      );
    return () => listening.abort();
  }, [box, onClose]);
}

const ask = ([address, uid]: [string, string]): Promise<SearchPage> =>
  uid ? callApi('GET', address) : fetchJson(address);

/** The best few results. If they cannot be had there are none, and the form still searches. */
export default function Suggestions(props: SuggestionsProps): ReactNode {
  const session = useSession();
  const uid = session.state === 'signed-in' ? session.member.uid : '';
  const q = useSettled(props.typed.trim());
  const { data, error } = useSWR(
    q.length >= SHORTEST && [
      `/api/search${queryString({ q })}&limit=${SUGGESTED}`,
      uid,
    ],
    ask,
    { keepPreviousData: true, shouldRetryOnError: false },
  );
  useKeys(props);
  const items = q.length >= SHORTEST && !error ? (data?.items ?? []) : [];
  return (
    <>
      <p role="status" className="sr-only">
        {items.length > 0 && `Suggestions below: ${items.length}`}
      </p>
      {items.length > 0 && (
        <ul
          aria-label="Suggestions"
          className="absolute inset-x-0 top-full z-10 mt-1 divide-y divide-line overflow-hidden rounded-md border border-edge bg-surface shadow-lg"
        >
          {items.map(({ kind, url, title, excerpt, marks }, at) => (
            <li key={at}>
              <Link
                href={url}
                className="block px-3 py-2 leading-snug -outline-offset-2 hover:bg-tint"
              >
                <span dir="auto" className="block truncate">
                  <Marked text={title} at={marks.title} />
                </span>
                <span className="block truncate text-base text-muted">
                  {KINDS[kind].one}
                  {marks.title.length === 0 && (
                    <Nearby text={excerpt} at={marks.excerpt} />
                  )}
                </span>
              </Link>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

/** One line has room only for the excerpt from its first mark on. */
function Nearby({ text, at }: Parameters<typeof Marked>[0]): ReactNode {
  const from = at[0]?.[0] ?? 0;
  return (
    <>
      {' · '}
      {from > 0 && '…'}
      <Marked
        text={text.slice(from)}
        at={at.map(([start, end]) => [start - from, end - from])}
      />
    </>
  );
}
