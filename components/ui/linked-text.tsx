import type { ReactNode } from 'react';
import { linkFinder } from '@/lib/shared/text/find-links';
import { MemberLink } from './member-link';

/** What a member typed, with its web and email addresses made into links. */
export function LinkedText({ children }: { children: string }): ReactNode {
  return linkFinder()(children).map((piece, index) =>
    typeof piece === 'string' ? (
      piece
    ) : (
      <MemberLink key={index} href={piece.href}>
        {piece.text}
      </MemberLink>
    ),
  );
}
