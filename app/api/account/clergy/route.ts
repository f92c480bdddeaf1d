import { consentSchema } from '@/lib/features/clergy/schema';
import { entriesOf, setOwnConsent } from '@/lib/features/clergy/server';
import { accountRoute } from '@/lib/platform/http/route';

export const GET = accountRoute(({ identity }) => entriesOf(identity.uid));

export const PUT = accountRoute(async ({ identity, body }) =>
  setOwnConsent(identity.uid, (await body(consentSchema)).consent),
);
