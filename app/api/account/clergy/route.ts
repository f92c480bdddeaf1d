import { consentSchema } from '@/lib/features/clergy/schema';
import { entriesOf, setOwnConsent } from '@/lib/features/clergy/server';
import { accountRoute } from '@/lib/platform/http/route';
import { writingAsAccount } from '@/lib/platform/identity/writing';

export const GET = accountRoute(({ identity }) => entriesOf(identity.uid));

export const PUT = accountRoute(({ identity: { uid }, body }) =>
  writingAsAccount(uid, async () =>
    setOwnConsent(uid, (await body(consentSchema)).consent),
  ),
);
