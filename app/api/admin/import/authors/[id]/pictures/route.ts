import { pictureQuerySchema } from '@/lib/features/wordpress/schema';
import { importingAs } from '@/lib/features/wordpress/server/destination';
import { adminRoute } from '@/lib/platform/http/route';

export const POST = adminRoute(async ({ actor, id, body }) => {
  const { keys } = await body(pictureQuerySchema);
  return { pictures: await importingAs(actor).storedPictures(id(), keys) };
});
