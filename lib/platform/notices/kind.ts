import 'server-only';
import * as z from 'zod';
import { defineJob, type Job } from '@/lib/platform/jobs/job';
import { nudgeMembers } from '@/lib/platform/nudges/nudge';
import type { Sequel } from '@/lib/platform/records/sequel';
import type { Paged } from '@/lib/shared/paging';
import { staffWith } from './audiences';
import { deliver, inTurns } from './deliver';
import { makeNotices } from './make';
import { notices } from './records';
import { hashOf, markRead, withdrawTopic } from './store';
import type { NoticeKind } from './wording';

export type { NoticeKind, Wording } from './wording';

/** Within the 8 s for which a request waits. The next sweep goes on from there. */
const SHIFT_MS = 5_000;

interface Telling {
  to?: string;
  /** Whose act it tells of. They are not told themselves, and it goes with their account. */
  about?: string;
  /** As a job's: one with the `id` of another replaces it, and one with `at` waits until then. */
  id?: string;
  at?: number;
}

interface Progress<Data> {
  data: Data;
  at?: number;
  after?: string;
  /** It came out of a backup, and may have been sent since. */
  quiet?: boolean;
}

export interface NoticeJob<Data = unknown> extends Job<Progress<Data>> {
  notice: NoticeKind<Data>;
  /** An event to hand to the write that causes it. A repeat with the same `id`, `at` and data changes nothing. */
  tell(data: Data, telling?: Telling): Sequel;
  /** A `subject` is what the kind's gives, or else the `id` that was given to `tell`. */
  markRead(uid: string, subject: string): Promise<void>;
  /** Which of these members have marked it as read. */
  readBy(uids: string[], subject: string): Promise<Set<string>>;
  /** From one member, or from all. */
  withdraw(subject: string, uid?: string): Promise<void>;
}

/** A kind of notice. Like any job, its module needs a line in `lib/site/declared.ts`. */
export function defineNotice<Data>(kind: NoticeKind<Data>): NoticeJob<Data> {
  const topicOf = (subject: string): string => hashOf(kind.name, subject);

  async function audience(
    { data, after }: Progress<Data>,
    to: string | null,
    about: string | null,
  ): Promise<Paged<string>> {
    if (to) return { items: [to], next: null };
    if (kind.audience) return kind.audience(data, about, after);
    return kind.role ? staffWith(kind.role) : { items: [], next: null };
  }

  const job = defineJob<Progress<Data>>({
    name: `tell-${kind.name}`,
    schema: z.object({
      data: kind.schema,
      at: z.number().optional(),
      after: z.string().optional(),
      quiet: z.boolean().optional(),
    }),
    title: () => `Making the notice “${kind.label}”`,
    async run(progress, { id, member, by: about }) {
      const stopAt = performance.now() + SHIFT_MS;
      const data = JSON.stringify(progress.data);
      const news = {
        about,
        data,
        topic: topicOf(kind.subject?.(progress.data, about) ?? id),
        cause: hashOf(kind.name, id, data, String(progress.at)),
      };
      do {
        const { items, next } = await audience(progress, member, about);
        const made = await makeNotices(kind, items, news, progress.quiet);
        if (kind.urgent)
          await inTurns(
            made.filter(({ dueKey }) => dueKey),
            performance.now() + SHIFT_MS,
            (notice) => deliver([notice], [kind]),
          );
        if (!next) return undefined;
        progress = { ...progress, after: next };
      } while (performance.now() < stopAt);
      return progress;
    },
  });

  return {
    ...job,
    notice: kind,
    tell: (data, { to, about, ...details } = {}) =>
      job.after(
        { data, at: details.at },
        { ...details, member: to, by: about },
      ),
    markRead: async (uid, subject) =>
      markRead(await notices.readMany([hashOf(uid, topicOf(subject))])),
    async readBy(uids, subject) {
      const found = await notices.readMany(
        uids.map((uid) => hashOf(uid, topicOf(subject))),
      );
      return new Set(found.flatMap(({ to, unread }) => (unread ? [] : to)));
    },
    async withdraw(subject, uid) {
      if (!uid) return withdrawTopic(topicOf(subject));
      const id = hashOf(uid, topicOf(subject));
      if (!(await notices.has(id))) return;
      await notices.delete(id);
      await nudgeMembers([uid]);
    },
  };
}
