import { useEffect, useEffectEvent } from 'react';
import { callApi } from '@/lib/platform/http/member-client';
import { type PagedList, usePagedApi } from '@/lib/platform/http/use-api';
import { isUnderWay } from '@/lib/platform/mailings/schema';
import { ANNOUNCEMENTS } from './client';
import type { Managed } from './schema';

const MOVING_MS = 2_000;
const WAITING_MS = 15_000;

/** While one is being emailed, or `sending`, it follows the progress and keeps the work going. */
export function useAnnouncements(sending: boolean): PagedList<Managed> {
  const list = usePagedApi<Managed>(ANNOUNCEMENTS);
  const underWay = (list.items ?? []).flatMap(({ progress }) =>
    progress && isUnderWay(progress) ? progress : [],
  );
  const moving = sending || underWay.some(({ delay }) => !delay);
  const everyMs = moving ? MOVING_MS : underWay.length && WAITING_MS;

  const refresh = useEffectEvent(() => void list.refresh());
  useEffect(() => {
    if (!everyMs) return;
    let pressing = false;
    const timer = setInterval(() => {
      refresh();
      if (pressing) return;
      pressing = true;
      // A failure shows in the list, and the next turn tries again.
      const ended = (): void => void (pressing = false);
      callApi('POST', ANNOUNCEMENTS, {}).then(ended, ended);
    }, everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return list;
}
