import { useEffect, useState } from 'react';
import { type AppError, toAppError } from '@/lib/shared/errors';
import { fetchJson } from '@/lib/shared/fetch';
import type { FeedPage, PostView } from './card';

const RETRY_MS = 3_000;

const STAY_MS = 4_000;
const ACTS = ['pointerdown', 'pointermove', 'keydown', 'scroll'];

function afterLoad(): Promise<unknown> {
  return new Promise((resolve) => {
    if (document.readyState === 'complete') resolve(undefined);
    else addEventListener('load', resolve, { once: true });
  });
}

/** The listener is 54 kB of Firebase, which someone who only glances never needs. */
function onceInterested(signal: AbortSignal): Promise<unknown> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, STAY_MS);
    signal.addEventListener('abort', () => clearTimeout(timer));
    for (const act of ACTS)
      addEventListener(act, resolve, { once: true, signal });
  });
}

/** The page that the server drew, then a fresh one whenever a post changes. */
export function useFeed(drawn: FeedPage, before = ''): FeedPage {
  const [fetched, setFetched] = useState<FeedPage>();
  const [version, setVersion] = useState(drawn.version);
  const [failures, setFailures] = useState(0);
  const page = fetched ?? drawn;

  useEffect(() => {
    const leaving = new AbortController();
    const watching = onceInterested(leaving.signal)
      .then(afterLoad)
      .then(async () =>
        (await import('./feed-version')).watchFeedVersion(setVersion),
      )
      .catch(console.warn);
    return () => {
      leaving.abort();
      void watching.then((stop) => stop?.());
    };
  }, []);

  const stale = version !== page.version;
  useEffect(() => {
    if (!stale) return;
    let wanted = true;
    let retry: ReturnType<typeof setTimeout> | undefined;
    // The version in the address gets past the CDN's copy, and lets all open feeds share the next.
    const query = new URLSearchParams({
      v: version,
      ...(before && { before }),
    });
    fetchJson<FeedPage>(`/api/feed?${query}`).then(
      (fresh) => wanted && setFetched(fresh),
      (error: unknown) => {
        console.warn(error);
        if (wanted) retry = setTimeout(setFailures, RETRY_MS, failures + 1);
      },
    );
    return () => {
      wanted = false;
      clearTimeout(retry);
    };
  }, [stale, version, before, failures]);

  return page;
}

interface Loaded {
  post?: PostView;
  error?: AppError;
}

export function usePublishedPost(
  slug: string,
  version: string,
): Loaded & { retry: () => void } {
  const [loaded, setLoaded] = useState<Loaded>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let wanted = true;
    fetchJson<PostView>(
      `/api/feed/post?${new URLSearchParams({ slug, v: version })}`,
    ).then(
      (post) => wanted && setLoaded({ post }),
      (thrown: unknown) => {
        const error = toAppError(thrown);
        // What is being read stays, unless the post has been taken down.
        if (wanted)
          setLoaded(({ post }) =>
            post && error.code !== 'not-found' ? { post } : { error },
          );
      },
    );
    return () => void (wanted = false);
  }, [slug, version, attempt]);
  return { ...loaded, retry: () => setAttempt(attempt + 1) };
}
