import { createContext, use, useEffect, useState } from 'react';
import {
  type PictureUpload,
  usePictureUpload,
} from '@/lib/features/pictures/use-picture-upload';
import { watchConnection } from '@/lib/firebase/browser-connection';
import { watchValue } from '@/lib/firebase/browser-database';
import { parseRecord } from '@/lib/firebase/records';
import { createStore, type Store } from '@/lib/platform/browser/store';
import { createDraft, type Draft } from './draft';
import { createFeed, type Feed } from './feed';
import { createPlace, type Place } from './place';
import { type Message, messageSchema } from './schema';

/** One object for the life of the screen, so that handing it to every row draws none again. */
export interface Room {
  feed: Feed;
  place: Place;
  draft: Draft;
  /** The message that a quotation has asked the list to show. */
  sought: Store<Message | null>;
}

export const RoomContext = createContext<Room | null>(null);

export function useNewRoom(uid: string): Room {
  const [room] = useState((): Room => {
    const feed = createFeed();
    return {
      feed,
      place: createPlace(uid, feed),
      draft: createDraft(uid),
      sought: createStore<Message | null>(null),
    };
  });
  useEffect(() => room.place.start(), [room]);
  useEffect(() => room.draft.followOtherTabs(), [room]);
  return room;
}

export function useRoom(): Room {
  const room = use(RoomContext);
  if (!room) throw new Error('useRoom needs a RoomContext above it.');
  return room;
}

export function useDraftUpload(draft: Draft): PictureUpload {
  const upload = usePictureUpload('message', draft.receivePicture);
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
  const [message, setMessage] = useState<Message | null>();
  useEffect(
    () =>
      watchValue(`messages/${id}`, (value) =>
        setMessage(parseRecord(messageSchema, 'messages', id, value)),
      ),
    [id],
  );
  return message;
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
