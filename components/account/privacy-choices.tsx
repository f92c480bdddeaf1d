import type { ReactNode } from 'react';
import { PrivacyFields } from '@/components/profiles/privacy-fields';
import { Button } from '@/components/ui/button';
import { Form } from '@/components/ui/form';
import { News } from '@/components/ui/news';
import { Section } from '@/components/ui/page';
import { Loaded } from '@/components/ui/states';
import { UnsavedNotice } from '@/components/ui/unsaved-notice';
import type { OwnProfile } from '@/lib/features/profiles/schema';
import { useOwnProfile } from '@/lib/features/profiles/use-own-profile';
import { useForm } from '@/lib/platform/http/use-form';
import { useMember } from '@/lib/platform/identity/use-session';

interface ChoicesFormProps {
  stored: OwnProfile;
  save: (changes: Partial<OwnProfile>) => Promise<void>;
}

function ChoicesForm({ stored, save }: ChoicesFormProps): ReactNode {
  const form = useForm({
    key: `privacyForm/${useMember().uid}`,
    // In another tab an unsaved tick would look like a choice in force.
    tabOnly: true,
    initial: stored,
    save: ({ changes }) => save(changes),
  });
  return (
    <Form error={form.error} onSubmit={form.submit}>
      <UnsavedNotice form={form} />
      <PrivacyFields fields={form} />
      <Button type="submit" className="self-start" busy={form.busy}>
        Save
      </Button>
      {form.status === 'saved' && (
        <News tone="success">Your choices are saved.</News>
      )}
    </Form>
  );
}

function StoredChoices(): ReactNode {
  const profile = useOwnProfile();
  return (
    <Loaded from={profile}>
      {(stored) => <ChoicesForm stored={stored} save={profile.save} />}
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
