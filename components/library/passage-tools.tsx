'use client';

import { type ReactNode, useState } from 'react';
import { lazyPart } from '@/components/ui/lazy-part';
import { TextButton } from '@/components/ui/text-button';
import { useSession } from '@/lib/platform/identity/use-session';

const DiscussButton = lazyPart(() => import('./discuss-button'));

interface PassageToolsProps {
  citation: string;
  url: string;
}

export function PassageTools({ citation, url }: PassageToolsProps): ReactNode {
  const session = useSession();
  const [news, setNews] = useState('');
  const cited = `${citation} (${url})`;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(cited);
      setNews(`Copied: ${cited}`);
    } catch {
      setNews(`Select this and copy it: ${cited}`);
    }
  }

  return (
    <>
      <span className="noscript:hidden">
        <TextButton onClick={copy}>Copy citation</TextButton>
      </span>
      {session.state === 'signed-in' && session.member.status === 'active' && (
        <DiscussButton uid={session.member.uid} citation={citation} />
      )}
      <p role="status" className="order-last w-full text-base wrap-anywhere">
        {news}
      </p>
    </>
  );
}
