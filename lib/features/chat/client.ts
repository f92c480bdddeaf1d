import { pictureFields } from '@/lib/features/pictures/picture';
import { readValue, SERVER_TIME, write } from '@/lib/firebase/browser-database';
import { under } from '@/lib/firebase/node-query';
import { callApi } from '@/lib/platform/http/member-client';
import type { Member } from '@/lib/platform/identity/schema';
import {
  markerPath,
  messageKey,
  type MessageName,
  messagePath,
  statePath,
} from './paths';
import type { Composition } from './schema';

type Words = Pick<Composition, 'text' | 'mentions'>;

/** The text, and in slots those whom it still names. */
const wordsOf = ({ text, mentions }: Words): object => ({
  text: text.toWellFormed().trim(),
  mentions: Object.fromEntries(
    mentions
      .filter((stored) => text.includes(stored.replace(/^\S* /, '@')))
      .map((stored, slot) => [`m${slot}`, stored]),
  ),
});

const markOf = ({ room, id }: MessageName): object => ({
  id,
  room: room || null,
  at: SERVER_TIME,
});

export const messageAddress = ({ room, id }: MessageName): string =>
  `/api/messages/${encodeURIComponent(id)}${room && `?room=${room}`}`;

/** The server never sees a write. It is told afterwards, and if this tab has closed by then, its sweep finds the marker. */
async function writeMarked(name: MessageName, changes: object): Promise<void> {
  await write({ ...changes, [markerPath(name)]: markOf(name) });
  callApi('POST', messageAddress(name)).catch(console.warn);
}

/** The rules pace each member by `lastSent`, so it is written with the message or neither is. */
export function writeMessage(
  { uid, displayName, photoURL }: Member,
  message: MessageName & Composition,
): Promise<void> {
  const { room, picture, replyTo } = message;
  return writeMarked(message, {
    [messagePath(message)]: {
      ...wordsOf(message),
      sender: displayName,
      avatar: photoURL,
      uid,
      timestamp: SERVER_TIME,
      replyTo,
      ...pictureFields(picture),
    },
    [`chatState/${uid}/lastSent`]: markOf(message),
    ...(room && { [`${statePath(uid, room)}/wrote`]: true }),
  });
}

export async function messageExists(name: MessageName): Promise<boolean> {
  return (await readValue(`${messagePath(name)}/timestamp`)) !== null;
}

/** Edits and likes are paced in the same way, by `lastTouched`. */
const changing = (uid: string, name: MessageName, fields: object): object => ({
  ...under(messagePath(name), fields),
  [`chatState/${uid}/lastTouched`]: markOf(name),
});

export function editMessage(
  uid: string,
  name: MessageName,
  words: Words,
  newPicture?: Composition['picture'],
): Promise<void> {
  return writeMarked(
    name,
    changing(uid, name, {
      ...wordsOf(words),
      editedAt: SERVER_TIME,
      ...(newPicture !== undefined && pictureFields(newPicture)),
    }),
  );
}

export function setLiked(
  uid: string,
  name: MessageName,
  liked: boolean,
): Promise<void> {
  return write({
    ...changing(uid, name, { [`likes/${uid}`]: liked || null }),
    [`memberLikes/${uid}/${messageKey(name)}`]: liked || null,
  });
}

export async function deleteMessage(
  name: MessageName,
  hasPicture: boolean,
): Promise<void> {
  // Only the server can delete a file.
  if (hasPicture) await callApi('DELETE', messageAddress(name));
  else await writeMarked(name, { [messagePath(name)]: null });
}
