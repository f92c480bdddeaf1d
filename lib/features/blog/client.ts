import { uploadsIn } from '@/lib/features/pictures/uploads';
import { callApi } from '@/lib/platform/http/member-client';
import { AppError } from '@/lib/shared/errors';
import type { Post } from './post';
import { withTyped } from './topics';
import { type Edit, unsavedEdits } from './unsaved';

/** What a save does. `as-it-is` leaves a draft or a scheduled post as it stands on the server. */
export type Intent = 'publish' | 'schedule' | 'draft' | 'as-it-is';

/** Keeps the address of a deletion within what a server reads. */
const MOST_SPARED = 200;

export const postPath = (id: string): string =>
  `/api/posts/${encodeURIComponent(id)}`;

export const readOwnPost = (id: string): Promise<Post> =>
  callApi('GET', postPath(id));

function timeFor(
  { schedule }: Edit,
  intent: Intent,
): string | null | undefined {
  if (intent === 'as-it-is') return undefined;
  if (intent !== 'schedule') return null;
  if (schedule?.at) return schedule.at;
  const publishAt = 'Choose the date and the time at which it should appear.';
  throw new AppError('invalid', publishAt, { publishAt });
}

export async function saveEdit(edit: Edit, intent: Intent): Promise<Post> {
  const { id, title, content, markdown, picture, alt, basedOn, editor } = edit;
  const { topics, newTopic, recording } = edit;
  return callApi('PUT', postPath(id), {
    title,
    content,
    markdown,
    picture,
    alt,
    topics: newTopic ? withTyped(topics ?? [], newTopic) : topics,
    recording,
    publishAt: timeFor(edit, intent),
    emailIt: edit.published ? undefined : edit.emailIt,
    basedOn,
    editor,
    draft: intent !== 'publish',
  });
}

/** The pictures and recordings of this browser's unsaved posts outlast it. */
export async function deletePost(uid: string, id: string): Promise<void> {
  const held = uploadsIn(unsavedEdits(uid), uid).slice(0, MOST_SPARED);
  const spare = held.map((upload) => upload.id).join();
  await callApi('DELETE', postPath(id) + (spare && `?spare=${spare}`));
}
