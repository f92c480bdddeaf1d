import * as z from 'zod/mini';

export const HEARTBEAT_MS = 60_000;

/** Browsers slow the timers of hidden tabs, so a connection may miss a beat and still be there. */
const STALE_MS = 2.5 * HEARTBEAT_MS;

/** The names that a connection may have. */
export const SLOTS = 'abcdefghijklmnop';

/** `onlineUsers/{uid}`. Each open tab is one connection, holding the time of its last heartbeat. */
export const presenceSchema = z.object({
  id: z.string(),
  displayName: z.catch(z.string(), 'Anonymous'),
  photoURL: z.catch(z.string(), ''),
  online: z.catch(z.boolean(), false),
  connections: z.catch(z.record(z.string(), z.number()), {}),
});

export type PresenceRecord = z.output<typeof presenceSchema>;

export function isStale(heartbeat: number, now: number): boolean {
  return now - heartbeat > STALE_MS;
}

/** Goes by the connections: one tab's closing clears `online` until another sets it again. */
export function isOnline(
  { connections }: PresenceRecord,
  now: number,
): boolean {
  return Object.values(connections).some(
    (heartbeat) => !isStale(heartbeat, now),
  );
}
