import { type ReactNode, useState } from 'react';
import { CardPart } from '@/components/studies/card-part';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { ButtonRow } from '@/components/ui/form';
import { TextButton } from '@/components/ui/text-button';
import type { ShownRemark } from '@/lib/features/mentoring/schema';
import type { EnrolmentView } from '@/lib/features/studies/view';
import { callApi } from '@/lib/platform/http/member-client';
import { usePagedApi } from '@/lib/platform/http/use-api';
import { useMember } from '@/lib/platform/identity/use-session';
import { RemarkButton } from './remark-dialog';
import { RemarkList } from './remark-list';

export function Notes({ enrolment }: { enrolment: EnrolmentView }): ReactNode {
  const path = `/api/enrolments/${enrolment.id}/notes`;
  const list = usePagedApi<ShownRemark>(path);
  const isAdmin = useMember().role === 'admin';
  const [deleting, setDeleting] = useState<string>();
  return (
    <CardPart title="The faculty’s notes">
      <RemarkList
        label="The notes"
        list={list}
        action={({ id, mine }) =>
          (mine || isAdmin) && (
            <TextButton onClick={() => setDeleting(id)}>Delete</TextButton>
          )
        }
      />
      <ButtonRow>
        <RemarkButton
          path={path}
          title="Add a note"
          label="Note"
          hint="The student’s screens do not show it. It is in their download, if they ask for all that we hold about them."
          submit="Save"
          onChange={list.refresh}
        />
      </ButtonRow>
      {deleting && (
        <ConfirmDialog
          onConfirm={() =>
            callApi('DELETE', `${path}/${deleting}`).then(list.refresh)
          }
          onClose={() => setDeleting(undefined)}
        >
          The note will vanish for good.
        </ConfirmDialog>
      )}
    </CardPart>
  );
}
