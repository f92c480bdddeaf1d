import type { ReactNode } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import { Dialog } from '@/components/ui/dialog';
import { ButtonRow } from '@/components/ui/form';
import type { Meeting } from '@/lib/features/classes/schema';
import { callApi } from '@/lib/platform/http/member-client';
import { formatDay } from '@/lib/shared/time/format';

interface CallOffDialogProps {
  group: string;
  meeting: Meeting;
  onChange: () => Promise<unknown>;
  onClose: () => void;
}

export function CallOffDialog({
  group,
  meeting,
  onChange,
  onClose,
}: CallOffDialogProps): ReactNode {
  const path = `/api/classes/${group}/meetings/${meeting.id}`;
  return (
    <Dialog title={meeting.title} onClose={onClose}>
      <ul className="mb-4 divide-y divide-line">
        {meeting.upcoming.map(({ date, cancelled }) => (
          <li
            key={date}
            className="flex flex-wrap items-center justify-between gap-2 py-2"
          >
            <span className={cancelled ? 'line-through' : ''}>
              {formatDay(date)}
            </span>
            <ActionButton
              aria-label={`${cancelled ? 'Restore' : 'Call off'} ${formatDay(date)}`}
              action={() =>
                callApi('PATCH', path, { date, cancelled: !cancelled }).then(
                  onChange,
                )
              }
            >
              {cancelled ? 'Restore' : 'Call off'}
            </ActionButton>
          </li>
        ))}
      </ul>
      <ButtonRow>
        <ActionButton
          action={() => callApi('DELETE', path).then(onChange)}
          question="The meeting will vanish for good, with all its dates."
        >
          Delete the meeting
        </ActionButton>
      </ButtonRow>
    </Dialog>
  );
}
