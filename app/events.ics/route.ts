import { CALENDAR_TYPE, calendarOf } from '@/lib/features/events/calendar';
import { currentEvents } from '@/lib/features/events/published';
import { readContent } from '@/lib/platform/content/read';
import { publicRoute, sharedFile } from '@/lib/platform/http/route';

export const dynamic = 'force-dynamic';

// An event that leaves the feed leaves its subscribers' calendars, so past ones stay a while.
const DAYS_KEPT = 30;

export const GET = publicRoute(async () => {
  const [events, { community }] = await Promise.all([
    currentEvents(DAYS_KEPT),
    readContent(),
  ]);
  return sharedFile(
    calendarOf(events, community.name, community.name),
    CALENDAR_TYPE,
  );
});
