import { type ReactNode, useState } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { ButtonRow } from '@/components/ui/form';
import { RecordCard } from '@/components/ui/record-card';
import type { MemberRow, StandingChange } from '@/lib/features/members/schema';
import { callApi } from '@/lib/platform/http/member-client';
import {
  ROLE_NAMES,
  type Standing,
  standingOf,
} from '@/lib/platform/identity/schema';
import { deleteInSteps } from '@/lib/site/account/client';
import { RoleDialog } from './role-dialog';

const BADGES: Record<Standing, ReactNode> = {
  active: null,
  pending: <Badge>Waiting to join</Badge>,
  'turned away': <Badge>Turned away</Badge>,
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
  const standing = standingOf(member);
  const path = `/api/admin/members/${uid}`;
  const change = (fields: StandingChange): Promise<unknown> =>
    callApi('PATCH', path, fields).then(onChange);
  const [choosing, setChoosing] = useState(false);

  return (
    <RecordCard
      title={displayName}
      badge={BADGES[standing]}
      detail={[ROLE_NAMES[role], email].filter(Boolean).join(' · ')}
    >
      <ButtonRow>
        {(status === 'pending' || status === 'suspended') && (
          <ActionButton
            look="primary"
            action={() => change({ status: 'active' })}
          >
            {standing === 'suspended' ? 'Restore' : 'Approve'}
          </ActionButton>
        )}
        {status === 'active' && (
          <Button look="secondary" onClick={() => setChoosing(true)}>
            Change role
          </Button>
        )}
        {(status === 'pending' || status === 'active') && (
          <ActionButton
            action={() => change({ status: 'suspended' })}
            question={
              status === 'pending'
                ? `${displayName} will see that their request to join was not accepted. You can still approve them later.`
                : `${displayName} will be shut out of the members’ pages, and their posts and profile hidden, until you restore them.`
            }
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
        <RoleDialog
          member={member}
          change={change}
          onClose={() => setChoosing(false)}
        />
      )}
    </RecordCard>
  );
}
