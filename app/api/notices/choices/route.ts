import { memberRoute } from '@/lib/platform/http/route';
import { choiceChangeSchema } from '@/lib/platform/notices/schema';
import { changeChoices, shownChoices } from '@/lib/site/notices/choosing';

export const GET = memberRoute(({ actor }) => shownChoices(actor));

export const PATCH = memberRoute(async ({ actor, body }) =>
  changeChoices(actor, await body(choiceChangeSchema)),
);
