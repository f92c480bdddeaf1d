import { useEffect, useState } from 'react';
import { useApi } from '@/lib/platform/http/use-api';

const TICK_MS = 30_000;

interface Scheduler {
  /** How long ago the time was. Below 0 until it comes. */
  lateMs: number;
  /** The site is known to have no scheduler. */
  unpunctual: boolean;
}

/** Follows the clock towards a post's time. Once that has come it keeps asking the server, which publishes what is due. */
export function useScheduler(at: string | null): Scheduler {
  const [now, setNow] = useState(() => Date.now());
  const { data, mutate } = useApi<{ punctual: boolean }>('/api/scheduling');
  useEffect(() => {
    const timer = setInterval(() => {
      setNow(Date.now());
      if (at && Date.parse(at) <= Date.now()) void mutate();
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [at, mutate]);
  return {
    lateMs: at ? now - Date.parse(at) : -Infinity,
    unpunctual: data?.punctual === false,
  };
}
