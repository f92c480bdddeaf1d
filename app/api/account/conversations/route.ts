import {
  acceptOnlyClergy,
  boundariesOf,
} from '@/lib/features/conversations/boundaries';
import { choiceSchema } from '@/lib/features/conversations/schema';
import { memberRoute } from '@/lib/platform/http/route';

export const GET = memberRoute(({ actor }) => boundariesOf(actor));

export const PUT = memberRoute(async ({ actor, body }) =>
  acceptOnlyClergy(actor, (await body(choiceSchema)).onlyClergy),
);
