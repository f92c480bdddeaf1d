import type { ReactNode } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import { ButtonRow } from '@/components/ui/form';
import { Section } from '@/components/ui/page';
import { useMember } from '@/lib/platform/identity/use-session';
import { deleteMyAccount } from '@/lib/site/account/client';

const CONSEQUENCES = (
  <div className="flex flex-col gap-3">
    <p>
      This deletes your profile, posts, drafts, messages, likes, comments,
      prayer requests, answers to events, pictures, applications and coursework.
      It cannot be undone, so download anything that you want to keep.
    </p>
    <p>
      A certificate that you were issued stays in the seminary’s register with
      your name, so that your paper copy can still be verified. If you are one
      of our clergy, the Union keeps its record of that, and takes you off the
      public list. Write to us to have either erased.
    </p>
  </div>
);

export function DeleteAccount({
  onDeleted,
}: {
  onDeleted: () => void;
}): ReactNode {
  const { uid, status } = useMember();
  return (
    <Section title="Leaving">
      {CONSEQUENCES}
      <ButtonRow>
        <ActionButton
          look="danger"
          action={() => deleteMyAccount(uid).then(onDeleted)}
          question={CONSEQUENCES}
        >
          {status === 'leaving'
            ? 'Finish deleting my account'
            : 'Delete my account'}
        </ActionButton>
      </ButtonRow>
    </Section>
  );
}
