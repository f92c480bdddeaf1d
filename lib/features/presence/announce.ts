import { serverNow, watchConnection } from '@/lib/firebase/browser-connection';
import {
  cancelOnDisconnect,
  SERVER_TIME,
  watchValue,
  write,
  writeOnDisconnect,
} from '@/lib/firebase/browser-database';
import { under } from '@/lib/firebase/node-query';
import { parseRecord } from '@/lib/firebase/records';
import { recall, remember } from '@/lib/platform/browser/storage';
import type { Member } from '@/lib/platform/identity/schema';
import { withDeadline } from '@/lib/shared/deadline';
import { HEARTBEAT_MS, isStale, presenceSchema, SLOTS } from './schema';

const LEAVING_MS = 2_000;
/** How long a tab waits to put back a connection that another removed. */
const MENDING_MS = 1_000;
/** By then every tab of a browser has heard of a logout. */
const LOGOUT_MS = 10_000;

export interface Presence {
  /** Stops the heartbeat, and writes nothing. */
  stop: () => void;
  /** Takes every tab of this browser offline. */
  leave: () => Promise<void>;
}

/** This tab's connection. Two tabs may share one: when either closes, the other puts it back. */
let own: string | undefined;

function freeSlot(connections: Record<string, number>): string | undefined {
  const free = [...SLOTS].filter((slot) =>
    isStale(connections[slot] ?? 0, serverNow()),
  );
  return free[Math.floor(Math.random() * free.length)] ?? SLOTS[0];
}

export function announcePresence({
  uid,
  displayName,
  photoURL,
}: Member): Presence {
  const path = `onlineUsers/${uid}`;
  const leftKey = `leftAt/${uid}`;
  let connections: Record<string, number> = {};
  let connected = false;
  let mending: ReturnType<typeof setTimeout> | undefined;

  const change = (fields: Record<string, unknown>): Promise<void> =>
    write(under(path, fields)).catch(console.warn);

  function beat(): void {
    if (!connected || !own) return;
    const stale = Object.entries(connections)
      .filter(([, heartbeat]) => isStale(heartbeat, serverNow()))
      .map(([id]) => [`connections/${id}`, null]);
    // Registered first, so that no moment leaves a connection with nobody to remove it, and at
    // every beat, because the rules judge it by a token that lasts only an hour.
    writeOnDisconnect(path, {
      online: false,
      [`connections/${own}`]: null,
    }).catch(console.warn);
    void change({
      ...Object.fromEntries(stale),
      displayName,
      photoURL,
      online: true,
      lastActive: new Date().toISOString(),
      [`connections/${own}`]: SERVER_TIME,
    });
  }

  function mend(): void {
    const loggingOut = Date.now() - Number(recall(leftKey)) < LOGOUT_MS;
    if (!loggingOut) beat();
  }

  const stopRecord = watchValue(path, (value) => {
    const record = parseRecord(presenceSchema, 'onlineUsers', uid, value);
    connections = record?.connections ?? {};
    clearTimeout(mending);
    if (!own) {
      own = freeSlot(connections);
      beat();
    } else if (!record?.online || !(own in connections))
      // Another tab has closed, or the member has logged out elsewhere.
      mending = setTimeout(mend, MENDING_MS);
  });
  const stopConnection = watchConnection((now) => {
    connected = now;
    beat();
  });
  const timer = setInterval(beat, HEARTBEAT_MS);
  // A phone that wakes has missed its beats.
  document.addEventListener('visibilitychange', beat);

  function stop(): void {
    clearInterval(timer);
    clearTimeout(mending);
    document.removeEventListener('visibilitychange', beat);
    stopConnection();
    stopRecord();
  }

  async function leave(): Promise<void> {
    stop();
    if (!connected) return;
    // Those of other devices go too, and are put back by their tabs.
    remember(leftKey, Date.now());
    const left = change({
      connections: null,
      online: false,
      lastActive: new Date().toISOString(),
    });
    await withDeadline(
      Promise.all([left, cancelOnDisconnect(path)]),
      LEAVING_MS,
    ).catch(console.warn);
  }

  return { stop, leave };
}
