import 'server-only';
import * as z from 'zod';
import { defineJob } from '@/lib/platform/jobs/job';
import { listEvents } from '@/lib/platform/jobs/queues';
import { isDue } from '@/lib/platform/jobs/runner';
import { notices } from '@/lib/platform/notices/records';
import { amend, deleteNotices, SETTLED } from '@/lib/platform/notices/store';
import { DAY_MS } from '@/lib/shared/time/lengths';
import { NOTICE_JOBS } from './kinds';

const KEPT_DAYS = 90;
const SHIFT_MS = 10_000;
const PAGE = 200;

export const pruningNotices = defineJob({
  name: 'prune-notices',
  schema: z.null(),
  everyMs: DAY_MS,
  title: () => 'Removing old notices',
  async run() {
    const stopAt = performance.now() + SHIFT_MS;
    while (performance.now() < stopAt) {
      const { items, next } = await notices.page('oldest', { limit: PAGE });
      const old = items.filter(
        ({ at }) => at < Date.now() - KEPT_DAYS * DAY_MS,
      );
      await deleteNotices(old.map(({ id }) => id));
      if (!next || old.length === 0 || old.length < items.length)
        return undefined;
    }
    return null;
  },
});

/** What was waiting when a backup was made has probably been sent since. It now shows on the site alone. */
export async function quietRestoredNotices(): Promise<void> {
  let after: string | undefined;
  do {
    const { items, next } = await notices.page('due', { after, limit: PAGE });
    await amend(items, () => SETTLED);
    after = next ?? undefined;
  } while (after);

  do {
    const page = await listEvents('dueKey', PAGE, after);
    for (const { queue, event } of page)
      if (
        NOTICE_JOBS.some(({ name }) => name === event.job) &&
        (event.tries > 0 || isDue(event))
      )
        await queue.merge(event.id, {
          data: event.data.replace(/^\{/, '{"quiet":true,'),
        });
    after = page.at(-1)?.event.dueKey ?? undefined;
  } while (after);
}
