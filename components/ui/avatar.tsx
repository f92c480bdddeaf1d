'use client';

import { type ReactNode, useState } from 'react';
import { initialOf } from '@/lib/shared/text/initial';

const SIZES = {
  small: 'size-10 text-lg',
  medium: 'size-12 text-xl',
  large: 'size-32 text-6xl',
};

interface AvatarProps {
  name: string;
  photo?: string | null;
  size?: keyof typeof SIZES;
}

/** The photo alone, since it may be transparent. The initial stands in for one that is missing or fails to load. */
export function Avatar({
  name,
  photo,
  size = 'small',
}: AvatarProps): ReactNode {
  const [broken, setBroken] = useState<string>();
  const shown = photo && photo !== broken;
  return (
    <span
      aria-hidden
      data-avatar
      className={`relative inline-flex shrink-0 items-center justify-center overflow-hidden rounded-full font-semibold text-on-accent select-none ${shown ? '' : 'bg-accent'} ${SIZES[size]}`}
    >
      {shown ? (
        <img
          // The error may have come and gone before the page woke.
          ref={(image) => {
            if (image?.complete && image.naturalWidth === 0) setBroken(photo);
          }}
          src={photo}
          alt=""
          // Google's avatars can answer 403 when a referrer is sent.
          referrerPolicy="no-referrer"
          onError={() => setBroken(photo)}
          className="absolute inset-0 size-full object-cover"
        />
      ) : (
        initialOf(name)
      )}
    </span>
  );
}
