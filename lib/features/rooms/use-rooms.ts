import { usePathname } from 'next/navigation';
import { useEffect, useState } from 'react';
import { useMember } from '@/lib/platform/identity/use-session';
import { routes } from '@/lib/shared/routes';
import { watchUnreadRooms } from './watch-unread';

/** The ids of the unmuted rooms that hold something unread, but for the one on the screen. */
export function useUnreadRooms(): string[] {
  const { uid, role, status } = useMember();
  const [, first, id = ''] = usePathname().split('/');
  const open = `/${first}` === routes.chat ? id : undefined;
  const [ids, setIds] = useState<string[]>([]);
  useEffect(() => {
    if (status === 'active')
      return watchUnreadRooms({ uid, role }, open, setIds);
  }, [uid, role, status, open]);
  return ids;
}
