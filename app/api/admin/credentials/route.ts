import {
  credentialPage,
  pastCredentialSchema,
  recordCredential,
} from '@/lib/features/credentials/server';
import { adminRoute } from '@/lib/platform/http/route';
import { recordQuerySchema, searchQuerySchema } from '@/lib/shared/paging';

export const GET = adminRoute(({ actor, query }) =>
  credentialPage(
    actor,
    query(searchQuerySchema.extend(recordQuerySchema.shape)),
  ),
);

export const POST = adminRoute(async ({ actor, body }) =>
  recordCredential(actor, await body(pastCredentialSchema)),
);
