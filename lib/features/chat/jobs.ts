import 'server-only';
import * as z from 'zod';
import type { Child } from '@/lib/firebase/node-query';
import { pagesOfNodes, queryNodes, transactNode } from '@/lib/firebase/nodes';
import { parseChildren } from '@/lib/firebase/records';
import { members } from '@/lib/platform/identity/records';
import { readMember } from '@/lib/platform/identity/server';
import { defineJob } from '@/lib/platform/jobs/job';
import { writeNodes } from '@/lib/platform/records/sequel';
import { messages } from './records';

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
const sign = ({ key }: Child, signature: Signature): Promise<boolean> =>
  transactNode(
    `${messages.name}/${key}`,
    (message) => message && { ...message, ...signature },
  );

/**
 * Puts a member's present name and photo on their messages, newest first. They are rewritten,
 * and not only shown differently, because every member's browser is sent what is stored.
 */
export const signing = defineJob({
  name: 'sign-messages',
  schema: z.object({ before: z.string().optional() }),
  title: () => 'Putting a member’s new name and photo on their chat messages',
  async run({ before }, { member }) {
    const uid = member ?? '';
    const stopAt = Date.now() + SHIFT_MS;
    let signature = await signatureOf(uid);
    while (signature) {
      const used = signature;
      const page = await queryNodes(messages.name, {
        orderBy: 'uid',
        startAt: { value: uid },
        [before ? 'endBefore' : 'endAt']: { value: uid, key: before },
        last: PAGE,
      });
      await Promise.all(
        page
          .filter(({ value }) => !bears(value, used))
          .map((child) => sign(child, used)),
      );
      // If it has changed again, this may have undone the later change's work, so the page is redone.
      signature = await signatureOf(uid);
      if (bears(signature, used)) {
        if (page.length < PAGE) break;
        before = page[0]?.key;
      }
      if (Date.now() > stopAt) return { before };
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
