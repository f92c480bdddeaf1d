import {
  eraseCredential,
  revocationSchema,
  setRevoked,
} from '@/lib/features/credentials/server';
import { adminRoute } from '@/lib/platform/http/route';

export const PATCH = adminRoute(async ({ actor, id, body }) =>
  setRevoked(actor, id('code'), (await body(revocationSchema)).revoked),
);

export const DELETE = adminRoute(({ actor, id }) =>
  eraseCredential(actor, id('code')),
);
