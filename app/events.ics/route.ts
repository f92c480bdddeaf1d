import { CALENDAR_TYPE, calendarOf } from '@/lib/features/events/calendar';
import { currentEvents } from '@/lib/features/events/published';
import { community } from '@/lib/platform/content/community';
import { publicRoute, sharedFile } from '@/lib/platform/http/route';

export const dynamic = 'force-dynamic';

// An event that leaves the feed leaves its subscribers' calendars, so past ones stay a while.
const DAYS_KEPT = 30;

export const GET = publicRoute(async () =>
  sharedFile(
    calendarOf(await currentEvents(DAYS_KEPT), community.name),
    CALENDAR_TYPE,
  ),
);
