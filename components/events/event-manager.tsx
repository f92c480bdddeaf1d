'use client';

import { type ReactNode, useState } from 'react';
import { GuestListDialog } from '@/components/gatherings/guest-list-dialog';
import { ActionButton } from '@/components/ui/action-button';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { ButtonRow } from '@/components/ui/form';
import { Link } from '@/components/ui/link';
import { More } from '@/components/ui/more';
import { News } from '@/components/ui/news';
import { PagedItems } from '@/components/ui/paged-items';
import { RecordCard, RecordList } from '@/components/ui/record-card';
import type { EventView } from '@/lib/features/events/event';
import { callApi } from '@/lib/platform/http/member-client';
import { usePagedApi } from '@/lib/platform/http/use-api';
import { routes } from '@/lib/shared/routes';
import { formatDay } from '@/lib/shared/time/format';
import { CancelledDates } from './cancelled-dates';
import { EventForm } from './event-form';
import { EventTime } from './event-time';

function ManagedEvent({
  event,
  onChange,
}: {
  event: EventView;
  onChange: () => Promise<unknown>;
}): ReactNode {
  const { id, title, rhythm, shown, upcoming, calledOff, cancelled } = event;
  // The form keeps the version that it opened on, whatever the list learns meanwhile.
  const [editing, setEditing] = useState<EventView>();
  const [choosing, setChoosing] = useState(false);
  const [listing, setListing] = useState(false);
  const [saved, setSaved] = useState(false);
  const path = `/api/admin/events/${id}`;
  const cancel = (change: object): Promise<unknown> =>
    callApi('PATCH', path, change).then(onChange);

  function close(): void {
    setEditing(undefined);
    // A form that was refused as stale must open on the present version next time.
    void onChange();
  }

  return (
    <RecordCard
      title={
        <Link href={routes.event(id)} className="link">
          {title}
        </Link>
      }
      badge={
        upcoming.length === 0 && <Badge>{rhythm ? 'Ended' : 'Over'}</Badge>
      }
      detail={rhythm}
    >
      <EventTime when={shown} />
      <CancelledDates dates={calledOff} />
      {saved && <News tone="success">Your changes were saved.</News>}
      <ButtonRow>
        <Button
          look="secondary"
          onClick={() => {
            setSaved(false);
            setEditing(event);
          }}
        >
          Edit
        </Button>
        <Button look="secondary" onClick={() => setListing(true)}>
          Who is coming
        </Button>
      </ButtonRow>
      <More of={cancelled ? 'restore or delete' : 'cancel or delete'}>
        <ButtonRow>
          {rhythm && !cancelled && upcoming.length > 0 && (
            <Button look="secondary" onClick={() => setChoosing(true)}>
              Cancel one date
            </Button>
          )}
          <ActionButton
            action={() => cancel({ cancelled: !cancelled })}
            question={
              !cancelled &&
              'The event will stay on the site, marked as cancelled, and those who are coming will be told. You can restore it later.'
            }
          >
            {cancelled ? 'Restore the event' : 'Cancel the event'}
          </ActionButton>
          <ActionButton
            action={() => callApi('DELETE', path).then(onChange)}
            question="The event will vanish for good. Only members who said that they are coming will be told, so if others may come, cancel it instead."
          >
            Delete
          </ActionButton>
        </ButtonRow>
      </More>
      {editing && (
        <EventForm
          event={editing}
          onSaved={async () => {
            await onChange();
            setSaved(true);
            setEditing(undefined);
          }}
          onClose={close}
        />
      )}
      {listing && (
        <GuestListDialog
          id={id}
          title={title}
          onClose={() => setListing(false)}
        />
      )}
      {choosing && (
        <Dialog title={title} onClose={() => setChoosing(false)}>
          <ul className="divide-y divide-line">
            {upcoming.map(({ date, cancelled: off }) => (
              <li
                key={date}
                className="flex flex-wrap items-center justify-between gap-2 py-2"
              >
                <span className={off ? 'line-through' : ''}>
                  {formatDay(date)}
                </span>
                <ActionButton
                  aria-label={`${off ? 'Restore' : 'Call off'} ${formatDay(date)}`}
                  action={() => cancel({ date, cancelled: !off })}
                >
                  {off ? 'Restore' : 'Call off'}
                </ActionButton>
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </RecordCard>
  );
}

export function EventManager(): ReactNode {
  const list = usePagedApi<EventView>('/api/admin/events');
  const [creating, setCreating] = useState(false);
  const [added, setAdded] = useState(false);
  return (
    <RecordList>
      <Button
        className="self-start"
        onClick={() => {
          setAdded(false);
          setCreating(true);
        }}
      >
        New event
      </Button>
      {added && <News tone="success">The event was added.</News>}
      <PagedItems list={list} empty="There are no events yet.">
        {(events) =>
          events.map((event) => (
            <ManagedEvent
              key={event.id}
              event={event}
              onChange={list.refresh}
            />
          ))
        }
      </PagedItems>
      {creating && (
        <EventForm
          onSaved={async () => {
            await list.refresh();
            setAdded(true);
            setCreating(false);
          }}
          onClose={() => {
            setCreating(false);
            // A try that got no answer may have been saved.
            void list.refresh();
          }}
        />
      )}
    </RecordList>
  );
}
