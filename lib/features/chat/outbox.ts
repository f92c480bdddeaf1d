import * as z from 'zod/mini';
import { watchConnection } from '@/lib/firebase/browser-connection';
import { newKey } from '@/lib/firebase/browser-database';
import {
  keysStartingWith,
  recall,
  remember,
} from '@/lib/platform/browser/storage';
import { createStore } from '@/lib/platform/browser/store';
import type { Member } from '@/lib/platform/identity/schema';
import { LIMITS } from '@/lib/shared/limits';
import { messageExists, writeMessage } from './client';
import { type Composition, compositionSchema } from './schema';

/** A refusal may only mean that another tab or device has just sent something. */
const TRIES = 3;
/** How long another tab gets to deliver what it queued. */
const COURTESY_MS = 3_000;

const outgoingSchema = z.extend(compositionSchema, {
  id: z.string(),
  queuedAt: z.number(),
  failed: z.boolean(),
});

export type Outgoing = z.output<typeof outgoingSchema>;

/** Messages that the database has not acknowledged, oldest first. The SDK would lose them on reload. */
export const outbox = createStore<Outgoing[]>([]);

let sender: Member | undefined;
let connected = false;
let delivering = false;

// One key for each message, so that two tabs never overwrite each other's.
const prefix = (uid: string): string => `outbox/${uid}/`;

function reload(): Outgoing[] {
  const keys = sender ? keysStartingWith(prefix(sender.uid)) : [];
  const waiting = keys.flatMap(
    (key) => outgoingSchema.safeParse(recall(key)).data ?? [],
  );
  waiting.sort((a, b) => a.queuedAt - b.queuedAt);
  if (JSON.stringify(waiting) !== JSON.stringify(outbox.get()))
    outbox.set(waiting);
  return waiting;
}

function keep(uid: string, id: string, message: Outgoing | null): void {
  remember(prefix(uid) + id, message);
  reload();
}

/** The id was chosen beforehand and the rules refuse it twice, so no retry makes a double. */
function arrives(member: Member, message: Outgoing): Promise<boolean> {
  return writeMessage(member, message.id, message).then(
    () => true,
    () => messageExists(message.id).catch(() => false),
  );
}

async function deliver(): Promise<void> {
  if (delivering) return;
  delivering = true;
  let refusals = 0;
  // One that failed holds back the rest, which keeps them in order.
  for (
    let [next] = reload();
    sender && connected && next && !next.failed;
    [next] = reload()
  ) {
    const { uid } = sender;
    refusals = (await arrives(sender, next)) ? 0 : refusals + 1;
    if (refusals === 0) keep(uid, next.id, null);
    if (refusals === TRIES) keep(uid, next.id, { ...next, failed: true });
    refusals %= TRIES;
    await new Promise((resolve) => setTimeout(resolve, LIMITS.chatGapMs));
  }
  delivering = false;
}

/** Runs on every page, so what was queued goes out wherever the member next is. */
export function startOutbox(member: Member): () => void {
  sender = member;
  reload();
  const stopWatching = watchConnection((now) => {
    connected = now;
    void deliver();
  });
  function followOtherTabs({ key }: StorageEvent): void {
    if (key?.startsWith(prefix(member.uid)) && reload().length > 0)
      setTimeout(deliver, COURTESY_MS);
  }
  addEventListener('storage', followOtherTabs);
  return () => {
    removeEventListener('storage', followOtherTabs);
    stopWatching();
    sender = undefined;
    reload();
  };
}

export function send(
  uid: string,
  { text, picture, replyTo }: Composition,
): void {
  const id = newKey();
  const queuedAt = Math.max(Date.now(), (reload().at(-1)?.queuedAt ?? 0) + 1);
  keep(uid, id, { id, text, picture, replyTo, queuedAt, failed: false });
  void deliver();
}

export function sendAgain(uid: string, message: Outgoing): void {
  keep(uid, message.id, { ...message, failed: false });
  void deliver();
}

export function giveUp(uid: string, message: Outgoing): void {
  keep(uid, message.id, null);
  void deliver();
}
