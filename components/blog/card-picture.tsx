'use client';

import { type ReactNode, useState } from 'react';
import { coverOf } from '@/lib/features/blog/cover';
import type { Post } from '@/lib/features/blog/post';
import {
  PLACEHOLDER_PICTURE,
  sourceSet,
} from '@/lib/features/pictures/picture';

interface CardPictureProps extends Pick<
  Post,
  'picture' | 'alt' | 'title' | 'slug'
> {
  first?: boolean;
}

/** Cropped to the card. The placeholder, on the post's own cover, stands in for a picture that is missing or has died. */
export function CardPicture({
  picture,
  alt,
  title,
  slug,
  first = false,
}: CardPictureProps): ReactNode {
  const [dead, setDead] = useState<string>();
  const shown = picture?.url === dead ? null : picture;
  const giveUp = (): void => setDead(picture?.url);
  const image = (
    <img
      // It may have failed before this code arrived.
      ref={(image) => {
        if (shown && image?.complete && image.naturalWidth === 0) giveUp();
      }}
      onError={giveUp}
      src={shown?.url ?? PLACEHOLDER_PICTURE}
      srcSet={shown ? sourceSet(shown) : undefined}
      sizes="(min-width: 1000px) 360px, (min-width: 680px) 50vw, 100vw"
      alt={shown ? alt : ''}
      loading={first ? 'eager' : 'lazy'}
      fetchPriority={first ? 'high' : undefined}
      className="card-picture"
    />
  );
  if (shown) return image;

  const { cloth, weave, initial } = coverOf(title, slug);
  return (
    <span
      aria-hidden
      className="card-cover"
      style={{ backgroundColor: cloth }}
      data-weave={weave}
      data-initial={initial}
    >
      {image}
    </span>
  );
}
