import 'server-only';
import { placeOf } from '@/lib/features/pictures/picture';
import {
  isOwnPicture,
  publishPicture,
  requireOwnPicture,
} from '@/lib/features/pictures/server';
import { publishRecording } from '@/lib/features/recordings/server';
import { picturesIn } from '@/lib/platform/prose/pictures';
import { AppError } from '@/lib/shared/errors';
import { LIMITS } from '@/lib/shared/limits';
import type { Post, Writing } from './post';

/** Those of this site. One on any other host shows as a link. */
const picturesWithin = (writing: Writing | null): string[] =>
  writing?.markdown
    ? [...new Set(picturesIn(writing.content))].filter(placeOf)
    : [];

const picturesOf = (writing: Writing | null): string[] => [
  ...(writing?.picture ? [writing.picture.url] : []),
  ...picturesWithin(writing),
];

const inContent = (content: string): AppError =>
  new AppError('invalid', content, { content });

/** A post may show its author's own uploads, and whatever it had already. */
export async function requireOwnPictures(
  uid: string,
  writing: Writing,
  before: Post | null,
): Promise<void> {
  const had = picturesOf(before);
  if (writing.picture && !had.includes(writing.picture.url))
    await requireOwnPicture(uid, 'blog', writing.picture.url);

  const within = picturesWithin(writing);
  // An imported post may have come with more.
  if (within.length > Math.max(LIMITS.postPictures, had.length))
    throw inContent(
      `A post can have at most ${LIMITS.postPictures} pictures in its text, and this has ${within.length}.`,
    );
  const allowed = await Promise.all(
    within.map((url) => had.includes(url) || isOwnPicture(uid, 'blog', url)),
  );
  const at = allowed.indexOf(false);
  if (at >= 0)
    throw inContent(
      `Picture ${at + 1} in the text (${placeOf(within[at] ?? '')?.name}) is not one that you uploaded, or is no longer stored. Please remove it, or add it again.`,
    );
}

/** Lets the CDN keep what a post shows for the first time. */
export async function publishAttachments(
  post: Post,
  before: Post | null,
): Promise<void> {
  const shown = before?.slug ? before : null;
  const had = picturesOf(shown);
  await Promise.all(
    picturesOf(post)
      .filter((url) => !had.includes(url))
      .map((url) => publishPicture(post.authorId, url)),
  );
  if (post.recording && post.recording.url !== shown?.recording?.url)
    await publishRecording(post.authorId, post.recording.url);
}
