import * as z from 'zod';
import { publicRoute } from '@/lib/platform/http/route';
import { stopEmails, stopPage } from '@/lib/platform/notices/stopping';

const querySchema = z.object({
  token: z.string().max(2100),
  /** Sent by the site's own page. A mail program's POST must not be redirected. */
  back: z.string().optional(),
});

const toPage = (token: string): Response =>
  new Response(null, {
    status: 303,
    headers: {
      Location: stopPage(token),
      'Cache-Control': 'private, no-store',
    },
  });

export const GET = publicRoute(async ({ query }) =>
  toPage(query(querySchema).token),
);

export const POST = publicRoute(async ({ query }) => {
  const { token, back } = query(querySchema);
  await stopEmails(token);
  return back ? toPage(token) : {};
});
