import type { ReactNode } from 'react';
import { ButtonLink } from './button';

interface PageLinksProps {
  newest?: string | null;
  newer?: string | null;
  older?: string | null;
}

/** Plain links, so that crawlers and readers without JavaScript reach every post. */
export function PageLinks({ newest, newer, older }: PageLinksProps): ReactNode {
  if (!newest && !older) return null;
  return (
    <nav
      aria-label="More posts"
      className="mt-8 flex flex-wrap justify-center gap-3"
    >
      {newer && (
        <ButtonLink look="secondary" href={newer} rel="prev">
          Newer posts
        </ButtonLink>
      )}
      {older && (
        <ButtonLink look="secondary" href={older} rel="next">
          Older posts
        </ButtonLink>
      )}
      {newest && (
        <ButtonLink look="secondary" href={newest}>
          Newest posts
        </ButtonLink>
      )}
    </nav>
  );
}
