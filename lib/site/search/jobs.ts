import 'server-only';
import * as z from 'zod';
import { updateNodes } from '@/lib/firebase/nodes';
import { defineJob } from '@/lib/platform/jobs/job';
import { DAY_MS } from '@/lib/shared/time/lengths';
import { readState } from './copies';
import { searchIndex } from './records';
import { eraseOldIndex, renewFrom } from './upkeep';

const SHIFT_MS = 5_000;
/** Until then the site can go back to the release that reads it. */
const OLD_INDEX_KEPT_MS = 7 * DAY_MS;

export const renewingIndex = defineJob({
  name: 'renew-search',
  // How many sources are done. The event names none, since a conversation's id could tell who is in it.
  schema: z.number().nullable(),
  everyMs: DAY_MS,
  title: () => 'Renewing the search index',
  async run(done) {
    const stopAt = Date.now() + SHIFT_MS;
    const { began } = await readState();
    if (!began)
      await updateNodes({ [`${searchIndex.name}/began`]: Date.now() });
    else if (Date.now() - began > OLD_INDEX_KEPT_MS)
      for (const steps = eraseOldIndex(); !(await steps.next()).done;)
        if (Date.now() > stopAt) return done ?? 0;
    return renewFrom(done ?? 0, stopAt);
  },
});
