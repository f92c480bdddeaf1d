import 'server-only';
import { cache } from 'react';
import { feedPage } from '@/lib/features/blog/published';
import { upcomingEvents } from '@/lib/features/events/published';
import { optionalPart } from '@/lib/platform/cache/optional-part';
import { routes } from '@/lib/shared/routes';

// What information pages show of the church's present life. A page reads each once, however many pieces ask.

/** Those that go ahead, soonest first. */
export const comingEvents = cache(() =>
  optionalPart(async () =>
    (await upcomingEvents()).filter(({ shown }) => !shown.cancelled),
  ),
);

export const newestPosts = cache(() =>
  optionalPart(async () => (await feedPage()).cards),
);

/** Call before waiting for the page's words, so that an outage costs one deadline and not two in a row. */
export function startReadsFor(address: string): void {
  // The piece that shows each meets its failure.
  if (address === routes.home)
    void Promise.allSettled([comingEvents(), newestPosts()]);
  if (address === routes.parishes) void Promise.allSettled([comingEvents()]);
}
