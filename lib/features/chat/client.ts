import { pictureFields } from '@/lib/features/pictures/picture';
import { readValue, SERVER_TIME, write } from '@/lib/firebase/browser-database';
import { under } from '@/lib/firebase/node-query';
import { callApi } from '@/lib/platform/http/member-client';
import type { Member } from '@/lib/platform/identity/schema';
import type { Composition } from './schema';

const tidy = (text: string): string => text.toWellFormed().trim();

/** The rules pace each member by `lastSent`, so it is written with the message or neither is. */
export function writeMessage(
  member: Member,
  id: string,
  { text, picture, replyTo }: Composition,
): Promise<void> {
  return write({
    [`messages/${id}`]: {
      text: tidy(text),
      sender: member.displayName,
      avatar: member.photoURL,
      uid: member.uid,
      timestamp: SERVER_TIME,
      replyTo,
      ...pictureFields(picture),
    },
    [`chatState/${member.uid}/lastSent`]: { id, at: SERVER_TIME },
  });
}

export async function messageExists(id: string): Promise<boolean> {
  return (await readValue(`messages/${id}/timestamp`)) !== null;
}

/** Edits and likes are paced in the same way, by `lastChanged`. */
function changeMessage(uid: string, id: string, fields: object): Promise<void> {
  return write({
    ...under(`messages/${id}`, fields),
    [`chatState/${uid}/lastChanged`]: { id, at: SERVER_TIME },
  });
}

export function editMessage(
  uid: string,
  id: string,
  text: string,
  newPicture?: Composition['picture'],
): Promise<void> {
  return changeMessage(uid, id, {
    text: tidy(text),
    editedAt: SERVER_TIME,
    ...(newPicture !== undefined && pictureFields(newPicture)),
  });
}

export function setLiked(
  uid: string,
  id: string,
  liked: boolean,
): Promise<void> {
  return changeMessage(uid, id, { [`likes/${uid}`]: liked || null });
}

export async function deleteMessage(
  id: string,
  hasPicture: boolean,
): Promise<void> {
  // Only the server can delete a file.
  if (hasPicture)
    await callApi('DELETE', `/api/messages/${encodeURIComponent(id)}`);
  else await write({ [`messages/${id}`]: null });
}
