import {
  pictureFields,
  PLACEHOLDER_PICTURE,
} from '@/lib/features/pictures/picture';
import type { Post, Writing } from './post';

/** Writing as the database holds it. A picture that `before` has too is left as it is stored. */
export function writingFields(
  { title, content, markdown, picture, alt, topics, recording }: Writing,
  before?: Post | null,
): object {
  // An older post keeps even a picture address that we would not show.
  const keepsPicture = before && picture?.url === before.picture?.url;
  return {
    title,
    content,
    format: markdown ? 'markdown' : null,
    imageAlt: picture ? alt : '',
    topics: topics.length > 0 ? topics : null,
    recording,
    ...(!keepsPicture && {
      ...pictureFields(picture),
      imageUrl: picture?.url ?? PLACEHOLDER_PICTURE,
    }),
  };
}

/** Later than the version that it replaces, whatever this server's clock says. */
export const nextVersion = (before: Post | null): number =>
  Math.max(Date.now(), (before?.updatedAt ?? 0) + 1);
