import 'server-only';
import * as z from 'zod';
import { readMember } from '@/lib/platform/identity/server';
import { defineJob } from '@/lib/platform/jobs/job';
import { DAY_MS } from '@/lib/shared/time/lengths';
import { sortKeyOf, timeOfSortKey } from '@/lib/shared/time/sort-key';
import { idSchema } from '@/lib/shared/validate';
import { MOST_ANSWERS } from './limits';
import { answersBy, answersTo, notEnded } from './reading';
import { answers } from './records';
import { inTurnAt, settleAll } from './settle';

const LOOKED_AT = 100;

/** Follows every change to an event. */
export const reviewing = defineJob({
  name: 'review-answers',
  schema: idSchema,
  title: () => 'Bringing answers into line with a changed event',
  async run(event) {
    // This morning's may have been put back to this evening.
    const from = sortKeyOf(Date.now() - DAY_MS, '');
    // In turn, so as not to miss an answer that is being written.
    await settleAll(await inTurnAt(event, () => answersTo(event, from)));
  },
});

/** Follows a suspension, or the beginning of a deletion. */
export const releasing = defineJob({
  name: 'release-places',
  schema: z.null(),
  title: () => 'Freeing the places of someone who is no longer a member',
  async run(_, { member }) {
    if (member) await settleAll(await answersBy(member));
    if (member && (await readMember(member))?.status === 'suspended') return;
    // A deletion may have overtaken this, and erased the answers that said where they had places.
    const match = { waiting: true, after: notEnded(), limit: MOST_ANSWERS };
    await settleAll((await answers.page('waiting', match)).items);
  },
});

export const tending = defineJob({
  name: 'tend-answers',
  schema: z.null(),
  title: () => 'Reminding people of events, and telling them of changes',
  everyMs: 60_000,
  async run() {
    const isDue = ({ dueKey }: { dueKey: string }): boolean =>
      timeOfSortKey(dueKey) <= Date.now();
    // Nearly always nothing is due, and one is enough to show it.
    const first = await answers.page('due', { limit: 1 });
    if (!first.items.every(isDue)) return;
    const { items } = await answers.page('due', { limit: LOOKED_AT });
    await settleAll(items.filter(isDue));
  },
});
