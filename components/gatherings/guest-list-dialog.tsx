import type { ReactNode } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import { Badge } from '@/components/ui/badge';
import { Dialog } from '@/components/ui/dialog';
import { ButtonRow } from '@/components/ui/form';
import { Notice } from '@/components/ui/notice';
import { Empty, Loaded } from '@/components/ui/states';
import type { GuestList, ListedDate } from '@/lib/features/gatherings/schema';
import { withGuests } from '@/lib/features/gatherings/wording';
import { download } from '@/lib/platform/http/download';
import { useApi } from '@/lib/platform/http/use-api';
import { formatDay } from '@/lib/shared/time/format';
import { TotalsLine } from './totals';

function People({
  title,
  people,
}: {
  title: string;
  people: ListedDate['people'];
}): ReactNode {
  if (people.length === 0) return null;
  return (
    <div>
      <h4 className="font-semibold">{title}</h4>
      <ol className="list-inside list-decimal wrap-anywhere">
        {people.map(({ id, name, guests }) => (
          <li key={id}>
            <bdi>{name}</bdi>
            {withGuests(guests)}
          </li>
        ))}
      </ol>
    </div>
  );
}

function OneDate({
  path,
  list,
  listed,
}: {
  path: string;
  list: GuestList;
  listed: ListedDate;
}): ReactNode {
  const { date, off, over, people } = listed;
  return (
    <section className="flex flex-col gap-3 border-t border-line pt-4">
      <h3 className="flex flex-wrap items-center gap-3 text-xl">
        {formatDay(date)}
        {(off || over) && <Badge>{off ? 'Not taking place' : 'Over'}</Badge>}
      </h3>
      <TotalsLine {...listed} places={off || over ? null : list.places} />
      {list.named && (
        <ButtonRow>
          <ActionButton
            aria-label={`Export as CSV: ${formatDay(date)}`}
            action={() =>
              download(`${path}/export?date=${date}`, `coming-${date}.csv`)
            }
          >
            Export as CSV
          </ActionButton>
        </ButtonRow>
      )}
      <People title="Coming" people={people.filter((each) => !each.waiting)} />
      <People title="Waiting" people={people.filter((each) => each.waiting)} />
    </section>
  );
}

interface GuestListDialogProps {
  id: string;
  title: string;
  onClose: () => void;
}

export function GuestListDialog({
  id,
  title,
  onClose,
}: GuestListDialogProps): ReactNode {
  const path = `/api/admin/events/${id}/answers`;
  const from = useApi<GuestList>(path);
  return (
    <Dialog title={`Who is coming: ${title}`} onClose={onClose}>
      <Loaded from={from}>
        {(list) => (
          <div className="flex flex-col gap-5">
            {!list.named && (
              <Notice>
                Only administrators and the editor who made this event see the
                names.
              </Notice>
            )}
            {list.dates.length === 0 && (
              <Empty>
                Nobody has answered yet. Members answer on the event’s page.
              </Empty>
            )}
            {list.dates
              .toSorted((a, b) => Number(a.over) - Number(b.over))
              .map((listed) => (
                <OneDate
                  key={listed.date}
                  path={path}
                  list={list}
                  listed={listed}
                />
              ))}
          </div>
        )}
      </Loaded>
    </Dialog>
  );
}
