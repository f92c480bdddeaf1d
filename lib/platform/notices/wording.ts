import 'server-only';
import type * as z from 'zod';
import {
  type Actor,
  hasRole,
  type Member,
  type Role,
} from '@/lib/platform/identity/schema';
import { readMembers } from '@/lib/platform/identity/server';
import type { Part } from '@/lib/platform/mail/letter';
import { AppError } from '@/lib/shared/errors';
import type { Paged } from '@/lib/shared/paging';
import type { Channel, Notice } from './schema';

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
  /** Narrows who finds it among their choices. */
  offeredTo?(member: Actor): Promise<boolean>;
  /** Until they choose. `push` comes to email for one who has not turned push on, so it suits most short news. */
  usual: Channel;
  /** It is not addressed to one person, so members from before there were notices get it only by choice. */
  general?: true;
  /** Each goes by itself and at once. Otherwise it waits to be read on the site, and joins others. */
  urgent?: true;
  /** Its feature writes to those who chose email. */
  mailedElsewhere?: true;
  /** Ids alone. It names nobody: a member goes in `about`. */
  schema: z.ZodType<Data>;
  /** The uids of those to tell, a page at a time, when the event names no `to`. Without it, all who have `role`. */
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

export interface Worded extends Wording {
  notice: Notice;
  kind: NoticeKind;
}

/** Those that this reader may know of now, in the same order. */
export async function wordAll(
  list: Notice[],
  reader: Actor,
  kinds: NoticeKind[],
): Promise<Worded[]> {
  const people = await readMembers(list.flatMap(({ about }) => about ?? []));
  const worded = list.map(async (notice): Promise<Worded[]> => {
    const kind = kinds.find(({ name }) => name === notice.kind);
    if (!kind || !hasRole(reader, kind.role ?? 'member')) return [];
    try {
      const wording = await kind.word(
        kind.schema.parse(JSON.parse(notice.data)),
        reader,
        people.get(notice.about ?? '') ?? null,
      );
      return wording ? [{ ...wording, notice, kind }] : [];
    } catch (error) {
      if (error instanceof AppError && error.code === 'unavailable')
        throw error;
      // One that cannot be worded must not hide the rest.
      console.warn(error);
      return [];
    }
  });
  return (await Promise.all(worded)).flat();
}
