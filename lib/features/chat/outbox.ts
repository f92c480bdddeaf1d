import * as z from 'zod/mini';
import { watchConnection } from '@/lib/firebase/browser-connection';
import { newKey } from '@/lib/firebase/browser-database';
import type { Member } from '@/lib/platform/identity/schema';
import { changes } from './changes';
import { messageExists, writeMessage } from './client';
import { createQueue, reachable } from './queue';
import {
  type Composition,
  compositionSchema,
  queuedRoomSchema,
} from './schema';

const outgoingSchema = z.extend(compositionSchema, {
  id: z.string(),
  room: queuedRoomSchema,
  queuedAt: z.number(),
  failed: z.boolean(),
});

export type Outgoing = z.output<typeof outgoingSchema>;

export const outbox = createQueue<Outgoing>({
  folders: ['outbox', 'roomOutbox'],
  schema: outgoingSchema,
  keyOf: ({ id }) => id,
  // One that failed holds back the rest of its room, which keeps them in order.
  next: (waiting) =>
    waiting.find(
      ({ room }) => !waiting.find((each) => each.room === room)?.failed,
    ),
  // The id was chosen beforehand and the rules refuse it twice, so no retry makes a double.
  attempt: (member, message) =>
    writeMessage(member, message).then(
      () => 'done',
      async () =>
        (await messageExists(message).catch(() => false)) ? 'done' : 'refused',
    ),
});

/** Runs on every page, so what was queued goes out wherever the member next is. */
export function startOutbox(member: Member): () => void {
  const stops = [
    outbox.start(member),
    changes.start(member),
    watchConnection(reachable.set),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

export function send(room: string, composition: Composition): void {
  outbox.add({ ...composition, id: newKey(), room });
}
