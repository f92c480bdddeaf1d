import 'server-only';
import * as z from 'zod';
import type { Child } from '@/lib/firebase/node-query';
import { pagesOfNodes, queryNodes, transactNode } from '@/lib/firebase/nodes';
import { parseChildren } from '@/lib/firebase/records';
import { members } from '@/lib/platform/identity/records';
import { readMember } from '@/lib/platform/identity/server';
import { defineJob } from '@/lib/platform/jobs/job';
import { writeNodes } from '@/lib/platform/records/sequel';
import { indexLikes, mayLackLikes } from './index-likes';
import { roomsWrittenIn } from './indexes';
import { MAIN_ROOM, messagePath, messagesPath } from './paths';
import { likesIndexed, messages } from './records';

const PAGE = 100;
/** Short enough that the request which caused the work sees it through. */
const SHIFT_MS = 5_000;

interface Signature {
  sender: string;
  avatar: string;
}

async function signatureOf(uid: string): Promise<Signature | null> {
  const member = await readMember(uid);
  return member && { sender: member.displayName, avatar: member.photoURL };
}

const bears = (value: unknown, { sender, avatar }: Signature): boolean =>
  Object(value).sender === sender && Object(value).avatar === avatar;

/** A plain write would bring back part of a message that has just been deleted. */
const sign = (
  room: string,
  { key }: Child,
  signature: Signature,
): Promise<boolean> =>
  transactNode(
    messagePath({ room, id: key }),
    (message) => message && { ...message, ...signature },
  );

/**
 * Puts a member's present name and photo on their messages, room by room and newest first. They are rewritten,
 * and not only shown differently, because every member's browser is sent what is stored.
 */
export const signing = defineJob({
  name: 'sign-messages',
  schema: z.object({
    /** How many rooms are done. The event names none, since a conversation's id could tell who is in it. */
    done: z.number().optional(),
    before: z.string().optional(),
  }),
  title: () => 'Putting a member’s new name and photo on their chat messages',
  async run({ done = 0, before }, { member }) {
    const uid = member ?? '';
    const stopAt = Date.now() + SHIFT_MS;
    let signature = await signatureOf(uid);
    const rooms = [MAIN_ROOM, ...(await roomsWrittenIn(uid))];
    while (signature && done < rooms.length) {
      const room = rooms[done] ?? MAIN_ROOM;
      const used = signature;
      const page = await queryNodes(messagesPath(room), {
        orderBy: 'uid',
        startAt: { value: uid },
        [before ? 'endBefore' : 'endAt']: { value: uid, key: before },
        last: PAGE,
      });
      await Promise.all(
        page
          .filter(({ value }) => !bears(value, used))
          .map((child) => sign(room, child, used)),
      );
      // If it has changed again, this may have undone the later change's work, so the page is redone.
      signature = await signatureOf(uid);
      if (bears(signature, used)) {
        before = page.length < PAGE ? undefined : page[0]?.key;
        if (!before && ++done === rooms.length) break;
      }
      if (Date.now() > stopAt) return { done, before };
    }
  },
});

/** Format 1 left the old name on a renamed member's messages. Their first message shows it. */
export const oldSignatures = defineJob({
  name: 'old-signatures',
  schema: z.string().nullable(),
  everyMs: 30 * 86_400_000,
  title: () => 'Looking for chat messages that bear a member’s old name',
  async run(after) {
    const stopAt = Date.now() + SHIFT_MS;
    for await (const page of pagesOfNodes(
      members.name,
      20,
      after ?? undefined,
    )) {
      for (const { uid, displayName, photoURL } of parseChildren(
        members.schema,
        members.name,
        page,
      )) {
        const [first] = await messages.query({
          orderBy: 'uid',
          equalTo: uid,
          first: 1,
        });
        if (
          first &&
          (first.sender !== displayName ||
            (first.photo && first.photo !== photoURL))
        )
          await writeNodes({}, signing.after({}, { member: uid, later: true }));
      }
      if (Date.now() > stopAt) return page.at(-1)?.key;
    }
  },
});

/** The database's clock, which stamps a like, may be behind this server's. */
const CLOCK_SLACK_MS = 60_000;

/** Reads the main room once, and again only after an earlier tab has been used. */
export const likeIndexing = defineJob({
  name: 'index-likes',
  schema: z.object({ began: z.number(), after: z.string() }).nullable(),
  everyMs: 86_400_000,
  title: () => 'Indexing the chat’s likes by who gave them',
  async run(from) {
    if (!from && !(await mayLackLikes())) return;
    const began = from?.began ?? Date.now() - CLOCK_SLACK_MS;
    const stopAt = Date.now() + SHIFT_MS;
    let any = Boolean(from);
    for await (const page of pagesOfNodes(messages.name, 500, from?.after)) {
      any ||= page.length > 0;
      await indexLikes(page);
      if (Date.now() > stopAt) return { began, after: page.at(-1)?.key ?? '' };
    }
    // An empty site stays empty, or it would refuse a restore.
    if (any) await writeNodes({ [likesIndexed.name]: began });
  },
});
