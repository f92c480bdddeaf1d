import { MAIN_ROOM, messagesPath, statePath } from '@/lib/features/chat/paths';
import { watchChildren, watchValue } from '@/lib/firebase/browser-database';
import type { Member } from '@/lib/platform/identity/schema';
import { afterMark, countUnread, type Unread } from './unread';
import { watchConversations, watchEach, watchRooms } from './watch-rooms';

/** More than one, since the first after the mark may be the member's own. */
const ENOUGH_FOR_A_MARK = 10;

export interface RoomNews extends Unread {
  muted: boolean;
}

/** Reads at most `most` messages, however many the room has, and none while it is muted. */
export function watchUnread(
  uid: string,
  room: string,
  most: number,
  listener: (news: RoomNews) => void,
): () => void {
  let watched: number | 'muted' | undefined;
  let stopCounting: (() => void) | undefined;
  const stopState = watchValue(statePath(uid, room), (value) => {
    const { muted, readUpTo } = Object(value);
    const wanted = muted === true ? 'muted' : Number(readUpTo) || 0;
    if (wanted === watched) return;
    watched = wanted;
    stopCounting?.();
    stopCounting = undefined;
    if (wanted === 'muted') listener({ muted: true, unread: 0, more: false });
    else
      stopCounting = watchChildren(
        messagesPath(room),
        afterMark(wanted, most),
        (page) => listener({ muted: false, ...countUnread(uid, page, most) }),
      );
  });
  return () => {
    stopState();
    stopCounting?.();
  };
}

/** The ids of the unmuted rooms that hold something unread, but for one. */
export function watchUnreadRooms(
  member: Pick<Member, 'uid' | 'role'>,
  except: string | undefined,
  listener: (ids: string[]) => void,
): () => void {
  const marked = new Set<string>();
  function mark(id: string, on: boolean): void {
    if (marked.has(id) === on) return;
    marked[on ? 'add' : 'delete'](id);
    listener([...marked]);
  }
  function watch(id: string): () => void {
    const stop = watchUnread(member.uid, id, ENOUGH_FOR_A_MARK, ({ unread }) =>
      mark(id, unread > 0),
    );
    return () => {
      stop();
      mark(id, false);
    };
  }
  const [follow, followPairs] = [watchEach(watch), watchEach(watch)];
  const stopPairs = watchConversations(member.uid, (ids) =>
    followPairs(ids.filter((id) => id !== except)),
  );
  const stopRooms = watchRooms(member, (rooms) =>
    follow(
      [
        MAIN_ROOM,
        ...rooms.filter(({ archived }) => !archived).map(({ id }) => id),
      ].filter((id) => id !== except),
    ),
  );
  return () => {
    stopRooms();
    stopPairs();
    follow([]);
    followPairs([]);
  };
}
