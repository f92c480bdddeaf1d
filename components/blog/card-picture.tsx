'use client';

import { type ReactNode, useState } from 'react';
import type { Writing } from '@/lib/features/blog/post';
import {
  PLACEHOLDER_PICTURE,
  sourceSet,
} from '@/lib/features/pictures/picture';

/** Cropped to the card. The placeholder stands in for a picture that is missing, or whose address has died. */
export function CardPicture({
  picture,
  alt,
  first = false,
}: Pick<Writing, 'picture' | 'alt'> & { first?: boolean }): ReactNode {
  const [dead, setDead] = useState<string>();
  const shown = picture?.url === dead ? null : picture;
  const giveUp = (): void => setDead(picture?.url);
  return (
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
}
