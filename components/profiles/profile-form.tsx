import { type ReactNode, useRef } from 'react';
import { PictureButtons } from '@/components/pictures/picture-buttons';
import { Avatar } from '@/components/ui/avatar';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { ButtonRow, Form } from '@/components/ui/form';
import { Failed, Loading } from '@/components/ui/states';
import {
  discardPicture,
  requireUploadSettled,
  usePictureUpload,
} from '@/lib/features/pictures/use-picture-upload';
import type { OwnProfile } from '@/lib/features/profiles/schema';
import {
  saveProfile,
  useOwnProfile,
} from '@/lib/features/profiles/use-own-profile';
import { useFields } from '@/lib/platform/browser/use-fields';
import { useAction } from '@/lib/platform/http/use-action';
import { LIMITS } from '@/lib/shared/limits';
import { PrivacyFields } from './privacy-fields';

interface Exits {
  onSaved: () => Promise<void>;
  onCancel: () => void;
}

function ProfileForm({
  saved,
  onSaved,
  onCancel,
}: Exits & { saved: OwnProfile }): ReactNode {
  const fields = useFields(saved);
  const { displayName, photo } = fields.values;

  const tried = useRef(false);

  function setPhoto(next: string | null): void {
    // Once a save has been tried it may have landed, and the photo with it.
    if (!tried.current && photo !== saved.photo) discardPicture(photo);
    fields.set({ photo: next });
  }

  const upload = usePictureUpload('profile', ({ url }) => setPhoto(url));
  const { run, busy, error } = useAction(async () => {
    requireUploadSettled(upload);
    tried.current = true;
    await saveProfile(fields.values);
    await onSaved();
  });

  return (
    <Form error={error} onSubmit={run}>
      <Field
        label="Display Name"
        autoFocus
        autoComplete="name"
        limit={LIMITS.displayName}
        error={error?.fields.displayName}
        {...fields.text('displayName')}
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
        limit={LIMITS.bio}
        error={error?.fields.bio}
        {...fields.text('bio')}
      />
      <Field
        label="Email"
        type="email"
        autoComplete="email"
        error={error?.fields.email}
        {...fields.text('email')}
      />
      <Field
        label="Website"
        inputMode="url"
        autoCapitalize="none"
        limit={LIMITS.link}
        error={error?.fields.website}
        {...fields.text('website')}
      />
      <Field
        as="textarea"
        rows={2}
        label="Additional Links"
        hint={`Up to ${LIMITS.links}, with commas between them.`}
        autoCapitalize="none"
        error={error?.fields.links}
        {...fields.text('links')}
      />
      <PrivacyFields fields={fields} />
      <ButtonRow>
        <Button type="submit" busy={busy}>
          Save
        </Button>
        <Button
          look="secondary"
          onClick={() => {
            setPhoto(saved.photo);
            onCancel();
          }}
        >
          Cancel
        </Button>
      </ButtonRow>
    </Form>
  );
}

export function ProfileEditor(exits: Exits): ReactNode {
  const { profile, error, retry } = useOwnProfile();
  if (profile) return <ProfileForm saved={profile} {...exits} />;
  return error ? (
    <Failed message={error.message} onRetry={retry} />
  ) : (
    <Loading />
  );
}
