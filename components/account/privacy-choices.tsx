import { type ReactNode, useState } from 'react';
import { PrivacyFields } from '@/components/profiles/privacy-fields';
import { Button } from '@/components/ui/button';
import { Form } from '@/components/ui/form';
import { Notice } from '@/components/ui/notice';
import { Section } from '@/components/ui/page';
import { Loaded } from '@/components/ui/states';
import type { OwnProfile } from '@/lib/features/profiles/schema';
import {
  saveProfile,
  useOwnProfile,
} from '@/lib/features/profiles/use-own-profile';
import { useFields } from '@/lib/platform/browser/use-fields';
import { useAction } from '@/lib/platform/http/use-action';
import { useMember } from '@/lib/platform/identity/use-session';

function ChoicesForm({ profile }: { profile: OwnProfile }): ReactNode {
  const fields = useFields(profile);
  const [saved, setSaved] = useState<OwnProfile>();
  const { run, busy, error } = useAction(async () => {
    const { emailAudience, hidden, appearOffline } = fields.values;
    await saveProfile({ emailAudience, hidden, appearOffline });
    setSaved(fields.values);
  });
  return (
    <Form error={error} onSubmit={run}>
      <PrivacyFields fields={fields} />
      <Button type="submit" className="self-start" busy={busy}>
        Save
      </Button>
      {saved === fields.values && (
        <Notice tone="success">Your choices are saved.</Notice>
      )}
    </Form>
  );
}

function StoredChoices(): ReactNode {
  const { profile, error, retry } = useOwnProfile();
  return (
    <Loaded from={{ data: profile, error, mutate: retry }}>
      {(stored) => <ChoicesForm profile={stored} />}
    </Loaded>
  );
}

export function PrivacyChoices(): ReactNode {
  return (
    <Section title="Privacy">
      {useMember().status === 'active' ? (
        <StoredChoices />
      ) : (
        <p>
          While your membership is not active, only administrators can see your
          profile.
        </p>
      )}
    </Section>
  );
}
