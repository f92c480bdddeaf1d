import * as z from 'zod';
import { receiveRequest } from '@/lib/features/prayer/visitor';
import { publicRoute } from '@/lib/platform/http/route';

export const POST = publicRoute(async ({ body, request }) =>
  receiveRequest(await body(z.unknown()), request.headers),
);
