import 'server-only';
import * as z from 'zod';
import { withLock } from '@/lib/firebase/lock';
import { settings } from '@/lib/platform/config/server';
import { defineJob } from '@/lib/platform/jobs/job';
import { QUEUES } from '@/lib/platform/jobs/queues';
import { documentEvents } from '@/lib/platform/jobs/records';
import { attempt, isDue } from '@/lib/platform/jobs/runner';
import { canSendMail } from '@/lib/platform/mail/send';
import { deliver, inTurns } from '@/lib/platform/notices/deliver';
import { notices } from '@/lib/platform/notices/records';
import type { Notice } from '@/lib/platform/notices/schema';
import { unfinishedRestore } from '@/lib/platform/records/restore-mark';
import { emit } from '@/lib/platform/records/sequel';
import { withDeadline } from '@/lib/shared/deadline';
import { timeOfSortKey } from '@/lib/shared/time/sort-key';
import { KINDS } from './kinds';

const SHIFT_MS = 10_000;
const VISIT_MS = 3_000;
const PAGE = 100;
const MOST_IN_A_MESSAGE = 50;

const isReady = ({ dueKey }: Notice): boolean =>
  dueKey !== null && timeOfSortKey(dueKey) <= Date.now();

/** An urgent one goes alone, and an email that has been tried goes again as it was. The rest make one message. */
function messageOf({ id, kind, letter }: Notice): string {
  return KINDS.find(({ name }) => name === kind)?.urgent ? id : (letter ?? '');
}

/** Sends one message: the first that is `ready`, with what belongs in it. */
function sendNext(to: string, ready = isReady): Promise<void> {
  return withLock(
    `notices-to-${to}`,
    async () => {
      const { items } = await notices.page('dueTo', {
        to,
        limit: MOST_IN_A_MESSAGE,
      });
      const first = items.find(ready);
      if (first)
        await deliver(
          items.filter((each) => messageOf(each) === messageOf(first)),
          KINDS,
        );
    },
    { patienceMs: 0 },
  );
}

const firstStuck = async (): Promise<Notice | undefined> =>
  (await notices.page('stuck', { stuck: true, limit: 1 })).items[0];

/** Stands in the list of failing work for all the notices that will not go, however many. */
export const stuckNotices = defineJob({
  name: 'stuck-notices',
  schema: z.null(),
  title: () => 'Sending notices by email or push',
  async run() {
    const notice = await firstStuck();
    if (notice) await sendNext(notice.to, ({ stuck }) => stuck);
    const next = await firstStuck();
    return next && next.id !== notice?.id ? null : undefined;
  },
});

export const sendingNotices = defineJob({
  name: 'send-notices',
  schema: z.null(),
  everyMs: 60_000,
  title: () => 'Looking for notices to send',
  async run() {
    const stopAt = performance.now() + SHIFT_MS;
    const tried = new Set<string>();
    let after: string | undefined;
    while (performance.now() < stopAt) {
      const { items, next } = await notices.page('due', { after, limit: PAGE });
      const ready = items.filter(isReady);
      const untried = ready.filter(({ id }) => !tried.has(id));
      if (untried.length === 0) {
        if (!next || ready.length < items.length) break;
        after = next;
      }
      // A member's turn sends one message, so each turn counts for the first of their notices.
      const turns = new Map(untried.toReversed().map(({ to, id }) => [to, id]));
      for (const id of turns.values()) tried.add(id);
      await inTurns([...turns.keys()], stopAt, sendNext);
    }
    const id = stuckNotices.name;
    if (tried.size > 0 && (await firstStuck()))
      if (!(await documentEvents.has(id)))
        await emit(stuckNotices.after(null, { id, later: true }));
    return performance.now() < stopAt ? undefined : null;
  },
});

/** A site with no scheduler sends what is due when a member visits. */
export async function sendOverdue(): Promise<void> {
  const { jobsSecret, push } = settings();
  if (jobsSecret || !(canSendMail() || push) || (await unfinishedRestore()))
    return;
  await withDeadline(
    attempt(QUEUES.timed, sendingNotices.name, sendingNotices, isDue),
    VISIT_MS,
  ).catch(() => undefined);
}
