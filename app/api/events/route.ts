import type { UpcomingEvent } from '@/lib/features/events/event';
import { upcomingEvents } from '@/lib/features/events/published';
import { publicRoute, sharedJson } from '@/lib/platform/http/route';

export const dynamic = 'force-dynamic';

/** The next three that go ahead. */
export const GET = publicRoute(async () => {
  const events = (await upcomingEvents())
    .filter(({ shown }) => !shown.cancelled)
    .slice(0, 3);
  return sharedJson(
    events.map(({ id, title, shown }): UpcomingEvent => ({ id, title, shown })),
  );
});
