import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { WriteLink } from '@/components/conversations/write-link';
import { Button, ButtonLink } from '@/components/ui/button';
import { ButtonRow } from '@/components/ui/form';
import { News } from '@/components/ui/news';
import { Notice } from '@/components/ui/notice';
import { Failed, Loading } from '@/components/ui/states';
import type { ProfileView } from '@/lib/features/profiles/schema';
import type { DirectoryEntry } from '@/lib/features/profiles/use-directory';
import { profileFormKey } from '@/lib/features/profiles/use-own-profile';
import { recallForm } from '@/lib/platform/browser/kept-form';
import { useApi } from '@/lib/platform/http/use-api';
import { useMember } from '@/lib/platform/identity/use-session';
import { routes } from '@/lib/shared/routes';
import { ProfileFacts } from './profile-facts';
import { ProfileEditor } from './profile-form';
import { ProfileLink } from './profile-link';

/** What an open row is doing. `bio` is editing, begun from the invitation to write one. */
export type RowMode = 'reading' | 'editing' | 'bio' | 'saved' | 'cancelled';

interface DirectoryDetailsProps {
  entry: DirectoryEntry;
  own: boolean;
  mode: RowMode;
  setMode: (mode: RowMode) => void;
}

export function DirectoryDetails({
  entry,
  own,
  mode,
  setMode,
}: DirectoryDetailsProps): ReactNode {
  const me = useMember();
  const router = useRouter();
  const {
    data: profile = entry.profile,
    error,
    mutate,
  } = useApi<ProfileView>(`/api/profiles/${entry.uid}`);

  if (mode === 'editing' || mode === 'bio') {
    return (
      <ProfileEditor
        startAt={mode === 'bio' ? 'bio' : 'displayName'}
        refresh={() => mutate().then(() => router.refresh())}
        onSaved={() => setMode('saved')}
        onCancel={() => setMode('cancelled')}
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
      {mode === 'saved' && <News tone="success">Your profile is saved.</News>}
      {own && mode === 'reading' && recallForm(profileFormKey(me.uid)) && (
        <Notice>
          You have changes that are not saved. Press Edit Profile to go on with
          them.
        </Notice>
      )}
      <ProfileFacts profile={profile} />
      {profile.handle && (
        <p>
          <ProfileLink handle={profile.handle} className="inline-block">
            View public profile
          </ProfileLink>
        </p>
      )}
      {!own && (
        <ButtonRow>
          <WriteLink uid={entry.uid} />
        </ButtonRow>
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
