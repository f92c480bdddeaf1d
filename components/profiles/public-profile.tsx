import type { ReactNode } from 'react';
import { WriteLink } from '@/components/conversations/write-link';
import { Avatar } from '@/components/ui/avatar';
import { Page } from '@/components/ui/page';
import type { ProfileView } from '@/lib/features/profiles/schema';
import { ProfileFacts } from './profile-facts';

export function PublicProfile({
  profile,
  children,
}: {
  profile: ProfileView;
  children: ReactNode;
}): ReactNode {
  return (
    <Page width="list">
      <div className="mb-8 flex flex-col items-center gap-4 border-b border-line pb-8 text-center">
        <Avatar name={profile.displayName} photo={profile.photo} size="large" />
        <h1 dir="auto" className="page-title">
          {profile.displayName}
        </h1>
        <div className="hidden member:block">
          <WriteLink uid={profile.uid} />
        </div>
      </div>
      <ProfileFacts profile={profile} />
      {children}
    </Page>
  );
}
