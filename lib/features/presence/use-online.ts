import { useEffect, useState } from 'react';
import { serverNow } from '@/lib/firebase/browser-connection';
import { watchChildren } from '@/lib/firebase/browser-database';
import { parseRecord } from '@/lib/firebase/records';
import { LIMITS } from '@/lib/shared/limits';
import { isOnline, type PresenceRecord, presenceSchema } from './schema';

const RECHECK_MS = 15_000;

/** The members who are online now. */
export function useOnline(): PresenceRecord[] {
  const [online, setOnline] = useState<PresenceRecord[]>([]);
  useEffect(() => {
    let records: PresenceRecord[] = [];
    function check(): void {
      const now = serverNow();
      setOnline(records.filter((record) => isOnline(record, now)));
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
    const timer = setInterval(check, RECHECK_MS);
    return () => {
      stop();
      clearInterval(timer);
    };
  }, []);
  return online;
}
