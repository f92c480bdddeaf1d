import { type ReactNode, useRef } from 'react';
import { PictureButtons } from '@/components/pictures/picture-buttons';
import { ActionButton } from '@/components/ui/action-button';
import { Avatar } from '@/components/ui/avatar';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { ButtonRow, Form } from '@/components/ui/form';
import { Loaded } from '@/components/ui/states';
import { UnsavedNotice } from '@/components/ui/unsaved-notice';
import {
  discardPicture,
  requireUploadSettled,
  usePictureUpload,
} from '@/lib/features/pictures/use-picture-upload';
import type { OwnProfile } from '@/lib/features/profiles/schema';
import {
  profileFormKey,
  useOwnProfile,
} from '@/lib/features/profiles/use-own-profile';
import { useForm } from '@/lib/platform/http/use-form';
import { useMember } from '@/lib/platform/identity/use-session';
import { LIMITS } from '@/lib/shared/limits';
import { PrivacyFields } from './privacy-fields';

interface EditorProps {
  /** The field that takes the focus. */
  startAt: 'displayName' | 'bio';
  /** Reads again what the screen shows of the profile. */
  refresh: () => Promise<unknown>;
  onSaved: () => void;
  onCancel: () => void;
}

interface ProfileFormProps extends EditorProps {
  stored: OwnProfile;
  save: (changes: Partial<OwnProfile>) => Promise<void>;
}

function ProfileForm({
  stored,
  save,
  startAt,
  refresh,
  onSaved,
  onCancel,
}: ProfileFormProps): ReactNode {
  // A photo that came with kept text may be in another tab's form too, so it is left to the sweep.
  const uploaded = useRef<string>(null);
  const upload = usePictureUpload('profile', ({ url }) => {
    setPhoto(url);
    uploaded.current = url;
  });
  const form = useForm({
    key: profileFormKey(useMember().uid),
    neverKept: ['emailAudience', 'hidden', 'appearOffline'],
    initial: stored,
    async save({ changes }) {
      requireUploadSettled(upload);
      await save(changes);
      await refresh();
    },
    onSaved,
  });
  const { displayName, photo } = form.values;

  function dropUpload(): void {
    if (photo === uploaded.current && !form.busy) discardPicture(photo);
  }

  function setPhoto(next: string | null): void {
    dropUpload();
    form.set({ photo: next });
  }

  function discard(): void {
    dropUpload();
    form.discard();
  }

  return (
    <Form error={form.error} onSubmit={form.submit}>
      <UnsavedNotice form={{ status: form.status, discard }} />
      <Field
        label="Display Name"
        autoFocus={startAt === 'displayName'}
        autoComplete="name"
        limit={LIMITS.displayName}
        error={form.faults.displayName}
        {...form.text('displayName')}
      />
      <div className="flex items-start gap-4">
        <Avatar name={displayName} photo={photo} size="medium" />
        <PictureButtons
          noun="photo"
          upload={upload}
          onRemove={photo ? () => setPhoto(null) : undefined}
        />
      </div>
      <Field
        as="textarea"
        label="Bio"
        autoFocus={startAt === 'bio'}
        limit={LIMITS.bio}
        error={form.faults.bio}
        {...form.text('bio')}
      />
      <Field
        label="Email"
        type="email"
        autoComplete="email"
        error={form.faults.email}
        {...form.text('email')}
      />
      <Field
        label="Website"
        inputMode="url"
        autoCapitalize="none"
        limit={LIMITS.link}
        error={form.faults.website}
        {...form.text('website')}
      />
      <Field
        as="textarea"
        rows={2}
        label="Additional Links"
        hint={`Up to ${LIMITS.links}, one on each line or with commas between them.`}
        autoCapitalize="none"
        error={form.faults.links}
        {...form.text('links')}
      />
      <PrivacyFields fields={form} />
      <ButtonRow>
        <Button type="submit" busy={form.busy}>
          Save
        </Button>
        <ActionButton
          action={async () => {
            discard();
            onCancel();
          }}
          question={form.dirty && 'Your changes will be lost.'}
        >
          Cancel
        </ActionButton>
      </ButtonRow>
    </Form>
  );
}

export function ProfileEditor(props: EditorProps): ReactNode {
  const profile = useOwnProfile();
  return (
    <Loaded from={profile}>
      {(stored) => (
        <ProfileForm stored={stored} save={profile.save} {...props} />
      )}
    </Loaded>
  );
}
