import { CALENDAR_TYPE, calendarOf } from '@/lib/features/events/calendar';
import { publicEvent } from '@/lib/features/events/published';
import { publicRoute, sharedFile } from '@/lib/platform/http/route';
import { found } from '@/lib/shared/errors';

export const GET = publicRoute(async ({ id }) =>
  sharedFile(
    calendarOf([found(await publicEvent(id()), 'There is no such event.')]),
    CALENDAR_TYPE,
  ),
);
