import { useEffect, useState } from 'react';
import { serverNow, watchConnection } from '@/lib/firebase/browser-connection';
import { watchChildren } from '@/lib/firebase/browser-database';
import { parseRecord } from '@/lib/firebase/records';
import { LIMITS } from '@/lib/shared/limits';
import { isOnline, type PresenceRecord, presenceSchema } from './schema';

const RECHECK_MS = 15_000;

interface Online {
  members: PresenceRecord[];
  /** False while the reader is out of touch. `members` is then as it was last heard. */
  known: boolean;
}

export function useOnline(): Online {
  const [known, setKnown] = useState(false);
  const [online, setOnline] = useState<PresenceRecord[]>([]);
  useEffect(() => {
    let records: PresenceRecord[] = [];
    let connected = false;
    let drawn = '';
    const stopConnection = watchConnection((now) => {
      connected = now;
      setKnown(now);
    });
    function check(): void {
      const now = serverNow();
      const members = records.filter((record) => isOnline(record, now));
      // Each of a thousand members beats once a minute, which changes nothing that is shown.
      const look = JSON.stringify(
        members.map(({ connections, online, ...shown }) => shown),
      );
      if (look !== drawn) setOnline(members);
      drawn = look;
    }
    const stop = watchChildren(
      'onlineUsers',
      // Objects sort after every string, so this selects exactly those who have a connection.
      {
        orderBy: 'connections',
        startAt: { value: '' },
        first: LIMITS.onlineList,
      },
      (children) => {
        records = children.flatMap(
          ({ key, value }) =>
            parseRecord(presenceSchema, 'onlineUsers', key, value) ?? [],
        );
        check();
      },
    );
    const timer = setInterval(() => connected && check(), RECHECK_MS);
    return () => {
      stop();
      stopConnection();
      clearInterval(timer);
    };
  }, []);
  return { members: online, known };
}
