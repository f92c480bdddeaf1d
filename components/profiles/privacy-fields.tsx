import type { ReactNode } from 'react';
import { Checkbox, Field } from '@/components/ui/field';
import type { OwnProfile } from '@/lib/features/profiles/schema';
import type { Fields } from '@/lib/platform/browser/use-fields';

type Privacy = Pick<OwnProfile, 'emailAudience' | 'hidden' | 'appearOffline'>;

export function PrivacyFields({
  fields,
}: {
  fields: Pick<Fields<Privacy>, 'text' | 'checkbox'>;
}): ReactNode {
  return (
    <>
      <Field
        as="select"
        label="Who may see your email"
        {...fields.text('emailAudience')}
      >
        <option value="private">Only me</option>
        <option value="members">Members</option>
        <option value="everyone">Everyone</option>
      </Field>
      <Checkbox
        label="Hide my public profile"
        hint="Members still find you in the community list."
        {...fields.checkbox('hidden')}
      />
      <Checkbox
        label="Appear offline"
        hint="Nobody sees when you are on the site."
        {...fields.checkbox('appearOffline')}
      />
    </>
  );
}
