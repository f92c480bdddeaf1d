import 'server-only';
import { childrenAt } from '@/lib/features/chat/indexes';
import { MAIN_ROOM, messagesPath, ROOM_ID } from '@/lib/features/chat/paths';
import { type Message, messageSchema } from '@/lib/features/chat/schema';
import { mayRead, readMessage } from '@/lib/features/chat/server';
import { memberRooms, rooms } from '@/lib/features/rooms/records';
import { peopleOf } from '@/lib/features/rooms/seats';
import { roomsFor } from '@/lib/features/rooms/server';
import { rolesOf } from '@/lib/features/rooms/unread';
import type { Child } from '@/lib/firebase/node-query';
import { pagesOfNodes } from '@/lib/firebase/nodes';
import { parseChildren } from '@/lib/firebase/records';
import { readContent } from '@/lib/platform/content/read';
import type { Actor } from '@/lib/platform/identity/schema';
import { readMember } from '@/lib/platform/identity/server';
import { routes } from '@/lib/shared/routes';
import type { Doc } from '../engine/word-index';
import type { Source } from '../source';
import { nodesSince } from './changed';

const PAGE = 2_000;

const docOf = ({ id, uid, timestamp, text }: Message): Doc => ({
  id,
  owner: uid,
  at: timestamp,
  title: '',
  text,
});

/** As in "Anna in the choir". Null if it is not theirs to read. */
async function placeName(room: string, reader?: Actor): Promise<string | null> {
  if (!reader || !(await mayRead(reader, room))) return null;
  if (room === MAIN_ROOM) return (await readContent()).community.chatTitle;
  const record = await rooms.read(room);
  if (record?.audience !== 'direct') return record?.name ?? null;
  const other = (await peopleOf(room)).find((uid) => uid !== reader.uid);
  const name = other && (await readMember(other))?.displayName;
  return `your conversation with ${name || 'a former member'}`;
}

function roomSource(room: string, reader?: Actor): Source {
  const path = messagesPath(room);
  const docsOf = (page: Child[]): Doc[] =>
    parseChildren(messageSchema, path, page).map(docOf);
  return {
    key: room ? `room-${room}` : 'chat',
    kind: 'message',
    async *all() {
      for await (const page of pagesOfNodes(path, PAGE)) yield docsOf(page);
    },
    // The rules stamp every message and every edit, whichever tab or program wrote it.
    async *since(time) {
      yield* await Promise.all(
        ['timestamp', 'editedAt'].map(async (field) => {
          const docs: Doc[] = [];
          for await (const page of nodesSince(path, field, time))
            docs.push(...docsOf(page));
          return docs;
        }),
      );
    },
    async read(ids) {
      const [place, found] = await Promise.all([
        placeName(room, reader),
        Promise.all(ids.map((id) => readMessage(room, id))),
      ]);
      return found
        .filter((message) => message !== null)
        .map((message) => ({
          doc: docOf(message),
          shown:
            place === null
              ? null
              : {
                  url: routes.room(room, message.id),
                  title: `${message.sender} in ${place}`,
                  writtenAt: message.timestamp,
                },
        }));
    },
  };
}

const sourcesOf = (ids: string[], reader?: Actor): Source[] =>
  [MAIN_ROOM, ...new Set(ids.filter((id) => ROOM_ID.test(id)))].map((room) =>
    roomSource(room, reader),
  );

/** The rooms of their role, and the rooms and conversations in which they have a seat. */
export async function roomSourcesFor(reader: Actor): Promise<Source[]> {
  const [seats, ...byRole] = await Promise.all([
    childrenAt(`${memberRooms.name}/${reader.uid}`),
    ...rolesOf(reader).map(roomsFor),
  ]);
  return sourcesOf(
    [...byRole.flat().map(({ id }) => id), ...seats.map(({ key }) => key)],
    reader,
  );
}

/** For upkeep. They show nothing. */
export async function everyRoomSource(): Promise<Source[]> {
  return sourcesOf((await childrenAt(rooms.name)).map(({ key }) => key));
}
