import * as z from 'zod';
import { receiveEnquiry } from '@/lib/features/contact/server';
import { publicRoute } from '@/lib/platform/http/route';

export const POST = publicRoute(async ({ body, request }) =>
  receiveEnquiry(await body(z.unknown()), request.headers),
);
