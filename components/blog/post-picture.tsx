import type { ReactNode } from 'react';
import type { Writing } from '@/lib/features/blog/post';
import { sourceSet } from '@/lib/features/pictures/picture';

export function WholePicture({
  post: { picture, alt },
}: {
  post: Pick<Writing, 'picture' | 'alt'>;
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
      className="mx-auto max-h-[80vh] rounded object-contain print:max-h-[8cm]"
    />
  );
}
