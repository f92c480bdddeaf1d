'use client';

import { type ReactNode, useEffect, useState } from 'react';
import { lazyPart } from '@/components/ui/lazy-part';

const PassageDialog = lazyPart(() => import('./passage-dialog'));

/** Every page has this one listener, so that a citation can be a plain link. The rest loads when one is pressed. */
export function CitationOpener(): ReactNode {
  const [link, setLink] = useState<HTMLAnchorElement | null>(null);
  useEffect(() => {
    function open(event: MouseEvent): void {
      const pressed = (event.target as Element).closest<HTMLAnchorElement>(
        'a[data-citation]',
      );
      if (!pressed || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      setLink(pressed);
    }
    addEventListener('click', open, true);
    return () => removeEventListener('click', open, true);
  }, []);
  return link && <PassageDialog link={link} onClose={() => setLink(null)} />;
}
