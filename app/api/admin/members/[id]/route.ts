import { releasing } from '@/lib/features/gatherings/jobs';
import { standingChangeSchema } from '@/lib/features/members/schema';
import { changeStanding } from '@/lib/features/members/server';
import { adminRoute } from '@/lib/platform/http/route';
import { finishDeletion } from '@/lib/site/account/deletion';

export const PATCH = adminRoute(async ({ actor, id, body }) => {
  const change = await body(standingChangeSchema);
  const sequels =
    change.status === 'suspended'
      ? [releasing.after(null, { member: id() })]
      : [];
  return changeStanding(actor, id(), change, ...sequels);
});

export const DELETE = adminRoute(({ actor, id }) =>
  finishDeletion(actor, id()),
);
