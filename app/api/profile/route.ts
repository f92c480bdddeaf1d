import { changeProfile } from '@/lib/features/profiles/change';
import { profileChangeSchema } from '@/lib/features/profiles/schema';
import { ownProfile } from '@/lib/features/profiles/server';
import { memberRoute } from '@/lib/platform/http/route';

export const GET = memberRoute(({ actor }) => ownProfile(actor));

export const PATCH = memberRoute(async ({ actor, body }) =>
  changeProfile(actor, await body(profileChangeSchema)),
);
