import { readAnnouncement } from '@/lib/features/announcements/reading';
import { memberRoute } from '@/lib/platform/http/route';
import { found } from '@/lib/shared/errors';

export const GET = memberRoute(async ({ id }) =>
  found(
    await readAnnouncement(id()),
    'This announcement is not here. It may have been removed.',
  ),
);
