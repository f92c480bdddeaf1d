import { CHURCH } from '@/lib/features/pictures/picture';
import { uploadQuerySchema } from '@/lib/features/pictures/schema';
import { readAuthor } from '@/lib/features/wordpress/server/authors';
import { importingAs } from '@/lib/features/wordpress/server/destination';
import { readBytes } from '@/lib/platform/http/body';
import { adminRoute } from '@/lib/platform/http/route';
import { withRoomFor } from '@/lib/platform/http/upload-turns';
import { LIMITS } from '@/lib/shared/limits';

export const PUT = adminRoute(async ({ actor, id, query, request }) => {
  if (id() !== CHURCH) await readAuthor(id());
  return withRoomFor(actor.uid, request, async () => {
    const bytes = new Uint8Array(await readBytes(request, LIMITS.fileBytes));
    const file = new File([bytes], query(uploadQuerySchema).name);
    return importingAs(actor).addPicture(id(), id('key'), file);
  });
});
