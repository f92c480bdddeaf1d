import type { ReactNode } from 'react';
import { SocialIcon } from '@/components/drawings/social-icon';
import { community } from '@/lib/platform/content/community';
import { Sample } from './sample';

export function SocialLinks(): ReactNode {
  return (
    <div className="flex flex-wrap justify-center gap-x-8 gap-y-6 pt-3 text-center">
      {community.socialLinks.map(({ kind, label, url, sample }) => (
        <div key={url}>
          <a href={url} rel="noreferrer" className="flex flex-col items-center">
            <SocialIcon kind={kind} />
            {label}
          </a>
          <Sample when={sample} of="link" />
        </div>
      ))}
    </div>
  );
}
