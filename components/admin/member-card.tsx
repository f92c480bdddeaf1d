import { type ReactNode, useState } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { ButtonRow } from '@/components/ui/form';
import { FormDialog } from '@/components/ui/form-dialog';
import { RecordCard } from '@/components/ui/record-card';
import type { MemberRow, StandingChange } from '@/lib/features/members/schema';
import { useFields } from '@/lib/platform/browser/use-fields';
import { callApi } from '@/lib/platform/http/member-client';
import { ROLE_NAMES, ROLES } from '@/lib/platform/identity/schema';
import { deleteInSteps } from '@/lib/site/account/client';

const BADGES: Record<MemberRow['status'], ReactNode> = {
  active: null,
  pending: <Badge>Waiting to join</Badge>,
  suspended: <Badge tone="bad">Suspended</Badge>,
  leaving: <Badge tone="bad">Part-way deleted</Badge>,
};

export function MemberCard({
  member,
  onChange,
}: {
  member: MemberRow;
  onChange: () => Promise<unknown>;
}): ReactNode {
  const { uid, displayName, email, role, status } = member;
  const path = `/api/admin/members/${uid}`;
  const change = (fields: StandingChange): Promise<unknown> =>
    callApi('PATCH', path, fields).then(onChange);
  const [choosing, setChoosing] = useState(false);
  const choice = useFields({ role });

  function chooseRole(): void {
    choice.set({ role });
    setChoosing(true);
  }

  return (
    <RecordCard
      title={displayName}
      badge={BADGES[status]}
      detail={[ROLE_NAMES[role], email].filter(Boolean).join(' · ')}
    >
      <ButtonRow>
        {(status === 'pending' || status === 'suspended') && (
          <ActionButton
            look="primary"
            action={() => change({ status: 'active' })}
          >
            {status === 'pending' ? 'Approve' : 'Restore'}
          </ActionButton>
        )}
        {status === 'active' && (
          <Button look="secondary" onClick={chooseRole}>
            Change role
          </Button>
        )}
        {(status === 'pending' || status === 'active') && (
          <ActionButton
            action={() => change({ status: 'suspended' })}
            question={`${displayName} will be shut out of the members’ pages, and their posts and profile hidden, until you restore them.`}
          >
            {status === 'pending' ? 'Turn away' : 'Suspend'}
          </ActionButton>
        )}
        {status === 'leaving' && (
          <ActionButton action={() => deleteInSteps(path).then(onChange)}>
            Finish deleting
          </ActionButton>
        )}
      </ButtonRow>
      {choosing && (
        <FormDialog
          title={displayName}
          submit="Save"
          onSubmit={() => change(choice.values)}
          onClose={() => setChoosing(false)}
        >
          {() => (
            <Field
              as="select"
              label="Role"
              hint="Faculty read students’ work. Administrators can do everything that you can."
              {...choice.text('role')}
            >
              {ROLES.map((each) => (
                <option key={each} value={each}>
                  {ROLE_NAMES[each]}
                </option>
              ))}
            </Field>
          )}
        </FormDialog>
      )}
    </RecordCard>
  );
}
