import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { Button, ButtonLink } from '@/components/ui/button';
import { ButtonRow } from '@/components/ui/form';
import { Notice } from '@/components/ui/notice';
import { Failed, Loading } from '@/components/ui/states';
import type { ProfileView } from '@/lib/features/profiles/schema';
import type { DirectoryEntry } from '@/lib/features/profiles/use-directory';
import { useApi } from '@/lib/platform/http/use-api';
import { useMember } from '@/lib/platform/identity/use-session';
import { routes } from '@/lib/shared/routes';
import { ProfileFacts } from './profile-facts';
import { ProfileEditor } from './profile-form';
import { ProfileLink } from './profile-link';

export function DirectoryDetails({
  entry,
  own,
}: {
  entry: DirectoryEntry;
  own: boolean;
}): ReactNode {
  const me = useMember();
  const router = useRouter();
  const [mode, setMode] = useState<
    'reading' | 'editing' | 'saved' | 'cancelled'
  >('reading');
  const {
    data: profile = entry.profile,
    error,
    mutate,
  } = useApi<ProfileView>(`/api/profiles/${entry.uid}`);

  if (mode === 'editing') {
    return (
      <ProfileEditor
        onCancel={() => setMode('cancelled')}
        onSaved={async () => {
          await mutate();
          router.refresh();
          setMode('saved');
        }}
      />
    );
  }
  if (!profile)
    return error ? (
      <Failed message={error.message} onRetry={mutate} />
    ) : (
      <Loading />
    );

  return (
    <div className="flex flex-col gap-4">
      {mode === 'saved' && (
        <Notice tone="success">Your profile is saved.</Notice>
      )}
      <ProfileFacts profile={profile} />
      {profile.handle && (
        <p>
          <ProfileLink handle={profile.handle} className="inline-block">
            View public profile
          </ProfileLink>
        </p>
      )}
      {own && (
        <ButtonRow>
          <Button
            autoFocus={mode !== 'reading'}
            onClick={() => setMode('editing')}
          >
            Edit Profile
          </Button>
          <ButtonLink look="secondary" href={routes.manageBlogs(me.handle)}>
            Manage Blogs
          </ButtonLink>
        </ButtonRow>
      )}
    </div>
  );
}
