import type { ComponentProps, ReactNode } from 'react';
import { lazyPart } from '@/components/ui/lazy-part';
import { useRoom } from '@/lib/features/chat/use-room';
import {
  type Picture,
  SMALLER_WIDTHS,
  sourceSet,
} from '@/lib/features/pictures/picture';

// The main room has no use for it.
const GuardedPicture = lazyPart(async () => ({
  default: (await import('@/components/pictures/guarded-picture'))
    .GuardedPicture,
}));

interface ChatPictureProps extends ComponentProps<'img'> {
  picture: Picture;
  alt: string;
  /** Lets a smaller copy do. */
  shownWidth?: number;
}

export function ChatPicture({
  picture,
  shownWidth,
  alt,
  ...props
}: ChatPictureProps): ReactNode {
  const room = useRoom().id;
  const { url, width, height } = picture;
  if (!room)
    return (
      <img
        src={url}
        srcSet={shownWidth ? sourceSet(picture) : undefined}
        sizes={shownWidth ? `min(80vw, ${Math.ceil(shownWidth)}px)` : undefined}
        alt={alt}
        {...props}
      />
    );
  const needed = (shownWidth ?? Infinity) * Math.min(devicePixelRatio, 2);
  const w = String(SMALLER_WIDTHS.find((each) => each >= needed) ?? 0);
  return (
    <GuardedPicture
      from={`/api/room-picture?${new URLSearchParams({ room, url, w })}`}
      fallback={
        <span
          className={`block max-w-full bg-tint ${props.className}`}
          style={{ ...props.style, aspectRatio: `${width}/${height}` }}
        />
      }
      alt={alt}
      {...props}
    />
  );
}
