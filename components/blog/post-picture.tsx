import type { ReactNode } from 'react';
import type { Writing } from '@/lib/features/blog/post';
import {
  PLACEHOLDER_PICTURE,
  sourceSet,
} from '@/lib/features/pictures/picture';

type Pictured = Pick<Writing, 'picture' | 'alt'>;

/** Cropped to the card. The placeholder lies beneath, so it shows when an old address has died. */
export function CardPicture({
  post: { picture, alt },
  first = false,
}: {
  post: Pictured;
  first?: boolean;
}): ReactNode {
  return (
    <img
      src={picture?.url ?? PLACEHOLDER_PICTURE}
      srcSet={picture ? sourceSet(picture) : undefined}
      sizes="(min-width: 1000px) 360px, (min-width: 680px) 50vw, 100vw"
      alt={picture ? alt : ''}
      loading={first ? 'eager' : 'lazy'}
      fetchPriority={first ? 'high' : undefined}
      className="card-picture"
    />
  );
}

export function WholePicture({
  post: { picture, alt },
}: {
  post: Pictured;
}): ReactNode {
  if (!picture) return null;
  const { url, width, height } = picture;
  return (
    <img
      src={url}
      srcSet={sourceSet(picture)}
      sizes="min(100vw, 672px)"
      alt={alt}
      width={width}
      height={height}
      fetchPriority="high"
      className="mx-auto max-h-[80vh] rounded object-contain"
    />
  );
}
