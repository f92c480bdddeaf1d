import { bannerFor } from '@/lib/features/announcements/banner';
import { memberRoute } from '@/lib/platform/http/route';

export const GET = memberRoute(async () => ({
  banner: await bannerFor('members'),
}));
