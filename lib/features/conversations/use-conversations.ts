import { useEffect, useEffectEvent } from 'react';
import { watchConversations } from '@/lib/features/rooms/watch-rooms';
import { type PagedList, usePagedApi } from '@/lib/platform/http/use-api';
import { useMember } from '@/lib/platform/identity/use-session';
import type { Conversation } from './schema';

/** Asked for again whenever the order of the latest changes. */
export function useConversations(): PagedList<Conversation> {
  const { uid } = useMember();
  const list = usePagedApi<Conversation>('/api/conversations');
  const refresh = useEffectEvent(list.refresh);
  useEffect(() => {
    let order = '';
    return watchConversations(uid, (ids) => {
      if (ids.join() !== order) void refresh();
      order = ids.join();
    });
  }, [uid]);
  return list;
}
