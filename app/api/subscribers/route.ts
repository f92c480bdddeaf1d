import * as z from 'zod';
import { askToFollow } from '@/lib/features/followers/asking';
import { thenShow } from '@/lib/features/followers/form-post';
import { readBytes } from '@/lib/platform/http/body';
import { publicRoute } from '@/lib/platform/http/route';
import { LIMITS } from '@/lib/shared/limits';
import { routes } from '@/lib/shared/routes';

export const POST = publicRoute(async ({ body, request }) => {
  const { headers } = request;
  // A browser's own form asks for a page in return. A program may send JSON under any type.
  if (!headers.get('accept')?.includes('text/html'))
    return askToFollow(await body(z.unknown()), headers);
  const form = await readBytes(request, LIMITS.requestBytes);
  const email = new URLSearchParams(form.toString()).get('email') ?? '';
  const typed = new URLSearchParams({ email: email.slice(0, LIMITS.email) });
  return thenShow(
    askToFollow({ email }, headers),
    `${routes.follow}?asked=yes`,
    `${routes.follow}?${typed}`,
  );
});
