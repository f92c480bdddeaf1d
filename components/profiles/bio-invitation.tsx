import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { ButtonRow } from '@/components/ui/form';
import type { ProfileView } from '@/lib/features/profiles/schema';
import { recall, remember } from '@/lib/platform/browser/storage';
import { useApi } from '@/lib/platform/http/use-api';
import { useMember } from '@/lib/platform/identity/use-session';

/** Asks a member who has no bio to write one, until they do or decline. */
export function BioInvitation({
  onAccept,
}: {
  onAccept: () => void;
}): ReactNode {
  const { uid } = useMember();
  const key = `bioDeclined/${uid}`;
  const [answered, setAnswered] = useState(() => recall(key) === true);
  const { data } = useApi<ProfileView>(
    answered ? null : `/api/profiles/${uid}`,
  );
  if (data?.bio !== '') return null;
  return (
    <div className="flex flex-col gap-3 rounded-lg bg-tint p-4 sm:p-5">
      <p>Welcome. Would you tell the community a little about yourself?</p>
      <ButtonRow>
        <Button
          onClick={() => {
            setAnswered(true);
            onAccept();
          }}
        >
          Write my bio
        </Button>
        <Button
          look="secondary"
          onClick={() => {
            remember(key, true);
            setAnswered(true);
          }}
        >
          Not now
        </Button>
      </ButtonRow>
    </div>
  );
}
