import { createContext, use, useEffect, useState } from 'react';
import {
  type PictureUpload,
  usePictureUpload,
} from '@/lib/features/pictures/use-picture-upload';
import { watchConnection } from '@/lib/firebase/browser-connection';
import { watchChildren, watchValue } from '@/lib/firebase/browser-database';
import { parseChildren, parseRecord } from '@/lib/firebase/records';
import { createStore, type Store } from '@/lib/platform/browser/store';
import { useStore } from '@/lib/platform/browser/use-store';
import { createDraft, type Draft } from './draft';
import { createFeed, type Feed } from './feed';
import { ROOM_LIMITS } from './limits';
import { outbox, type Outgoing } from './outbox';
import { messagesPath } from './paths';
import { createPlace, type Place } from './place';
import { type Message, messageSchema } from './schema';

/** One object for the life of the screen, so that handing it to every row draws none again. */
export interface Room {
  id: string;
  feed: Feed;
  place: Place;
  draft: Draft;
  /** The message that a quotation, a pin or an address has asked the list to show. */
  sought: Store<Message | null>;
}

export const RoomContext = createContext<Room | null>(null);

/** The room is archived, or the member may only read it. */
export const ReadOnlyContext = createContext(false);

export function useNewRoom(uid: string, id: string): Room {
  const [room] = useState((): Room => {
    const feed = createFeed(id);
    return {
      id,
      feed,
      place: createPlace(uid, id, feed),
      draft: createDraft(uid, id),
      sought: createStore<Message | null>(null),
    };
  });
  useEffect(() => room.place.start(), [room]);
  useEffect(() => room.draft.followOtherTabs(), [room]);
  return room;
}

/** What has been sent to this room, and has not yet reached it. */
export function useOutgoing(room: string): Outgoing[] {
  return useStore(outbox.waiting).filter((each) => each.room === room);
}

export function useRoom(): Room {
  const room = use(RoomContext);
  if (!room) throw new Error('useRoom needs a RoomContext above it.');
  return room;
}

export function useDraftUpload({ id, draft }: Room): PictureUpload {
  const upload = usePictureUpload(
    id ? 'room' : 'message',
    draft.receivePicture,
  );
  return {
    ...upload,
    choose(file) {
      draft.expectPicture();
      upload.choose(file);
    },
  };
}

/** One message, loaded in the list or not. Undefined while it loads, and null if it is gone. */
export function useQuoted(id: string): Message | null | undefined {
  const path = messagesPath(useRoom().id);
  const [message, setMessage] = useState<Message | null>();
  useEffect(
    () =>
      watchValue(`${path}/${id}`, (value) =>
        setMessage(parseRecord(messageSchema, path, id, value)),
      ),
    [path, id],
  );
  return message;
}

/** In the order in which they were pinned. */
export function usePins(): Message[] {
  const path = messagesPath(useRoom().id);
  const [pins, setPins] = useState<Message[]>([]);
  useEffect(
    () =>
      watchChildren(
        path,
        { orderBy: 'pinnedAt', startAt: { value: 0 }, last: ROOM_LIMITS.pins },
        (found) => setPins(parseChildren(messageSchema, path, found)),
      ),
    [path],
  );
  return pins;
}

export type Connection = 'connecting' | 'connected' | 'offline';

export function useConnection(): Connection {
  const [connection, setConnection] = useState<Connection>('connecting');
  useEffect(
    () =>
      watchConnection((connected) =>
        setConnection((before) => {
          if (connected) return 'connected';
          return before === 'connecting' && navigator.onLine
            ? before
            : 'offline';
        }),
      ),
    [],
  );
  return connection;
}
