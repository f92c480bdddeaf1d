import 'server-only';
import { createHash } from 'node:crypto';
import * as z from 'zod';
import type { Actor, Member, Role } from '@/lib/platform/identity/schema';
import { readMembers } from '@/lib/platform/identity/server';
import { defineJob, type Job } from '@/lib/platform/jobs/job';
import type { Part } from '@/lib/platform/mail/letter';
import type { Sequel } from '@/lib/platform/records/sequel';
import type { Paged } from '@/lib/shared/paging';
import { sortKeyOf } from '@/lib/shared/time/sort-key';
import { notices } from './records';
import type { Channel } from './schema';

export interface Wording {
  /** One line of plain text, which is also an email's subject. */
  title: string;
  /** A line or two more. */
  detail?: string;
  /** The path that it leads to. */
  href: string;
  /** What an email of it alone says, in place of `detail`. */
  parts?: Part[];
  replyTo?: { name: string; address: string };
  /** They have seen the thing itself, or it has been dealt with. It then counts as read. */
  seen?: boolean;
}

export interface NoticeKind<Data = unknown> {
  name: string;
  /** Names it among a member's choices, as in "Someone mentions me". */
  label: string;
  /** Who can get it. Everyone, unless this says otherwise. */
  role?: Role;
  usual: Channel;
  /** It is not addressed to one person, so members from before there were notices get it only by choice. */
  general?: true;
  /** Each goes by itself and at once. Otherwise it waits to be read on the site, and joins others. */
  urgent?: true;
  /** Ids alone. It names nobody: a member goes in `about`. */
  schema: z.ZodType<Data>;
  /** The uids of those to tell, a page at a time, when the event names no `to`. */
  audience?(
    data: Data,
    about: string | null,
    after?: string,
  ): Promise<Paged<string>>;
  /** Notices with one subject are one notice, such as all the messages in a room. Otherwise each event makes its own. */
  subject?(data: Data, about: string | null): string;
  /** Asked each time that it is shown or sent. Null if the thing is gone, or this reader may not know of it. */
  word(
    data: Data,
    reader: Actor,
    about: Member | null,
  ): Promise<Wording | null>;
}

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
  after?: string;
}

export interface NoticeJob<Data = unknown> extends Job<Progress<Data>> {
  notice: NoticeKind<Data>;
  /** An event to hand to the write that causes it. */
  tell(data: Data, telling?: Telling): Sequel;
}

const idOf = (...parts: string[]): string =>
  createHash('sha256').update(parts.join('\n')).digest('hex').slice(0, 32);

/** A kind of notice. Like any job, its module needs a line in `lib/site/declared.ts`. */
export function defineNotice<Data>(kind: NoticeKind<Data>): NoticeJob<Data> {
  const job = defineJob<Progress<Data>>({
    name: `tell-${kind.name}`,
    schema: z.object({ data: kind.schema, after: z.string().optional() }),
    title: () => `Making the notice “${kind.label}”`,
    async run({ data, after }, { id: cause, member, by: about }) {
      const { items, next } =
        member || !kind.audience
          ? { items: member ? [member] : [], next: null }
          : await kind.audience(data, about, after);
      const subject = kind.subject?.(data, about) ?? cause;
      const readers = await readMembers(items.filter((uid) => uid !== about));
      for (const { uid, status } of readers.values()) {
        const id = idOf(uid, kind.name, subject);
        if (status !== 'active' || (await notices.read(id))?.cause === cause)
          continue;
        const at = Date.now();
        await notices.merge(id, {
          to: uid,
          about,
          kind: kind.name,
          data: JSON.stringify(data),
          cause,
          at,
          unread: true,
          sortKey: sortKeyOf(at, id),
        });
      }
      if (next) return { data, after: next };
    },
  });
  return {
    ...job,
    notice: kind,
    tell: (data, { to, about, ...details } = {}) =>
      job.after({ data }, { ...details, member: to, by: about }),
  };
}
