import { pictureFields } from '@/lib/features/pictures/picture';
import { readValue, SERVER_TIME, write } from '@/lib/firebase/browser-database';
import { under } from '@/lib/firebase/node-query';
import { callApi } from '@/lib/platform/http/member-client';
import type { Member } from '@/lib/platform/identity/schema';
import { withDeadline, WRITE_DEADLINE_MS } from '@/lib/shared/deadline';
import { AppError } from '@/lib/shared/errors';
import type { Composition, Message } from './schema';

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

function acknowledged(
  changes: Record<string, unknown>,
  refusal: string,
): Promise<void> {
  const written = write(changes).catch(() => {
    throw new AppError('forbidden', refusal);
  });
  return withDeadline(written, WRITE_DEADLINE_MS);
}

export function editMessage(
  id: string,
  text: string,
  newPicture?: Composition['picture'],
): Promise<void> {
  const fields = {
    text: tidy(text),
    editedAt: SERVER_TIME,
    ...(newPicture !== undefined && pictureFields(newPicture)),
  };
  return acknowledged(
    under(`messages/${id}`, fields),
    'That message can no longer be changed. It may have been deleted.',
  );
}

export async function deleteMessage({ id, picture }: Message): Promise<void> {
  // Only the server can delete a file.
  if (picture)
    await callApi('DELETE', `/api/messages/${encodeURIComponent(id)}`);
  else
    await acknowledged(
      { [`messages/${id}`]: null },
      'That message could not be deleted.',
    );
}

/** A like that is refused simply goes back to how it was. */
export function setLiked(id: string, uid: string, liked: boolean): void {
  write({ [`messages/${id}/likes/${uid}`]: liked || null }).catch(console.warn);
}
