import { membershipSchema } from '@/lib/features/members/schema';
import { changeMembership, membership } from '@/lib/features/members/server';
import { adminRoute } from '@/lib/platform/http/route';

export const GET = adminRoute(({ actor }) => membership(actor));

export const PUT = adminRoute(async ({ actor, body }) =>
  changeMembership(actor, (await body(membershipSchema)).approval),
);
