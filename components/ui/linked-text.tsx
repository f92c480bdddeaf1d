import type { ReactNode } from 'react';
import type { Finder } from '@/lib/shared/citations/find';
import { linkFinder } from '@/lib/shared/text/find-links';
import { MemberLink } from './member-link';

interface LinkedTextProps {
  /** Without it, citations of the library stay text. */
  find?: Finder;
  children: string;
}

/** What a member typed, with its web and email addresses made into links. */
export function LinkedText({ find, children }: LinkedTextProps): ReactNode {
  return linkFinder()(children)
    .flatMap((piece) =>
      find && typeof piece === 'string' ? find(piece) : [piece],
    )
    .map((piece, index) =>
      typeof piece === 'string' ? (
        piece
      ) : 'span' in piece ? (
        <a key={index} href={piece.href} data-citation="" className="link">
          {piece.text}
        </a>
      ) : (
        <MemberLink key={index} href={piece.href}>
          {piece.text}
        </MemberLink>
      ),
    );
}
