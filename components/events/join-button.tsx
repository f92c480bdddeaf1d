import type { ReactNode } from 'react';
import { buttonClass } from '@/components/ui/button';

export function JoinButton({
  url,
  title,
}: {
  url: string;
  title: string;
}): ReactNode {
  return (
    <a
      href={url}
      target="_blank"
      rel="nofollow noopener noreferrer"
      title={title}
      className={buttonClass('primary', 'max-sm:w-full')}
    >
      Join now
    </a>
  );
}
