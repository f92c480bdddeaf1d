import { readTyped } from '@/lib/features/studies/work';
import { memberRoute } from '@/lib/platform/http/route';

export const GET = memberRoute(({ actor, id }) =>
  readTyped(actor, id(), id('act')),
);
