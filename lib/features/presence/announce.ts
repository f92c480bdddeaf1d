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
import { randomId } from '@/lib/platform/browser/random-id';
import { recall, remember } from '@/lib/platform/browser/storage';
import type { Member } from '@/lib/platform/identity/schema';
import { withDeadline } from '@/lib/shared/deadline';
import { HEARTBEAT_MS, isStale, presenceSchema } from './schema';

const LEAVING_MS = 2_000;

export interface Presence {
  /** Stops the heartbeat, and writes nothing. */
  stop: () => void;
  /** Takes every tab of this browser offline. */
  leave: () => Promise<void>;
}

const TAB = randomId();

function browserId(uid: string): string {
  const id = String(recall(`browser/${uid}`) ?? randomId());
  remember(`browser/${uid}`, id);
  return id;
}

export function announcePresence({
  uid,
  displayName,
  photoURL,
}: Member): Presence {
  const path = `onlineUsers/${uid}`;
  const browser = browserId(uid);
  const own = `${browser}-${TAB}`;
  let connections: Record<string, number> = {};
  let connected = false;

  const change = (fields: Record<string, unknown>): Promise<void> =>
    write(under(path, fields)).catch(console.warn);

  const without = (
    gone: (id: string, heartbeat: number) => boolean,
  ): Record<string, null> =>
    Object.fromEntries(
      Object.entries(connections)
        .filter(([id, heartbeat]) => gone(id, heartbeat))
        .map(([id]) => [`connections/${id}`, null]),
    );

  function beat(): void {
    if (!connected) return;
    // Registered first, so that no moment leaves a connection with nobody to remove it, and at
    // every beat, because the rules judge it by a token that lasts only an hour.
    writeOnDisconnect(path, {
      online: false,
      [`connections/${own}`]: null,
    }).catch(console.warn);
    void change({
      ...without((_id, heartbeat) => isStale(heartbeat, serverNow())),
      displayName,
      photoURL,
      online: true,
      lastActive: new Date().toISOString(),
      [`connections/${own}`]: SERVER_TIME,
    });
  }

  const stopRecord = watchValue(path, (value) => {
    const record = parseRecord(presenceSchema, 'onlineUsers', uid, value);
    const hadOwn = own in connections;
    const count = Object.keys(connections).length;
    connections = record?.connections ?? {};
    // Another tab's closing cleared the flag.
    const anotherLeft = Object.keys(connections).length < count;
    if (anotherLeft && hadOwn && own in connections && !record?.online)
      void change({ online: true });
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
    document.removeEventListener('visibilitychange', beat);
    stopConnection();
    stopRecord();
  }

  async function leave(): Promise<void> {
    stop();
    if (!connected) return;
    const left = change({
      ...without((id) => id.startsWith(browser)),
      [`connections/${own}`]: null,
      online: Object.keys(connections).some((id) => !id.startsWith(browser)),
      lastActive: new Date().toISOString(),
    });
    await withDeadline(
      Promise.all([left, cancelOnDisconnect(path)]),
      LEAVING_MS,
    ).catch(console.warn);
  }

  return { stop, leave };
}
