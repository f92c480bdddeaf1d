import { CALENDAR_TYPE, calendarOf } from '@/lib/features/events/calendar';
import { publicEvent } from '@/lib/features/events/published';
import { readContent } from '@/lib/platform/content/read';
import { publicRoute, sharedFile } from '@/lib/platform/http/route';
import { found } from '@/lib/shared/errors';

export const GET = publicRoute(async ({ id }) => {
  const [event, { community }] = await Promise.all([
    publicEvent(id()),
    readContent(),
  ]);
  return sharedFile(
    calendarOf([found(event, 'There is no such event.')], community.name),
    CALENDAR_TYPE,
  );
});
