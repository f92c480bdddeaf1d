import type { ReactNode } from 'react';
import { SocialIcon } from '@/components/drawings/social-icon';
import { readContent } from '@/lib/platform/content/read';
import { Sample } from './sample';

export async function SocialLinks(): Promise<ReactNode> {
  const { community } = await readContent();
  if (community.socialLinks.length === 0) return null;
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
