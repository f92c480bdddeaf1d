import { type ReactNode, useMemo } from 'react';
import type { Post } from '@/lib/features/blog/post';
import { excerptOf } from '@/lib/features/blog/text';
import { excerpt } from '@/lib/shared/text/excerpt';

/** For a formatted post that has no stored excerpt. It brings the Markdown parser with it. */
export default function DerivedExcerpt({
  post: { content, markdown },
  length,
}: {
  post: Post;
  length: number;
}): ReactNode {
  return useMemo(
    () => excerpt(excerptOf({ content, markdown }), length),
    [content, markdown, length],
  );
}
