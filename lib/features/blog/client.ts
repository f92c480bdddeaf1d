import { callApi } from '@/lib/platform/http/member-client';
import type { Post } from './post';
import type { Edit } from './unsaved';

export const postPath = (id: string): string =>
  `/api/posts/${encodeURIComponent(id)}`;

export const readOwnPost = (id: string): Promise<Post> =>
  callApi('GET', postPath(id));

export function saveEdit(
  { id, title, content, markdown, picture, alt, basedOn, editor }: Edit,
  draft: boolean,
): Promise<Post> {
  return callApi('PUT', postPath(id), {
    title,
    content,
    markdown,
    picture,
    alt,
    basedOn,
    editor,
    draft,
  });
}

export async function deletePost(id: string): Promise<void> {
  await callApi('DELETE', postPath(id));
}
