import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Checkbox, Field } from '@/components/ui/field';
import { FormDialog } from '@/components/ui/form-dialog';
import { Notice } from '@/components/ui/notice';
import {
  describeRepeat,
  type EventDetails,
  type EventView,
  REPEATS,
} from '@/lib/features/events/event';
import { randomId } from '@/lib/platform/browser/random-id';
import { useKeptFields } from '@/lib/platform/browser/use-fields';
import { callApi } from '@/lib/platform/http/member-client';
import { useMember } from '@/lib/platform/identity/use-session';
import { LIMITS } from '@/lib/shared/limits';

const blank = (): EventDetails => ({
  title: '',
  description: '',
  date: '',
  startTime: '',
  endTime: '',
  zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  repeat: 'once',
  until: '',
  online: false,
  venue: '',
  address: '',
  joinUrl: '',
  membersOnly: true,
});

interface EventFormProps {
  event?: EventView;
  onSaved: () => Promise<unknown>;
  onClose: () => void;
}

export function EventForm({
  event,
  onSaved,
  onClose,
}: EventFormProps): ReactNode {
  const key = `event/${useMember().uid}/${event ? `${event.id}-${event.updatedAt}` : 'new'}`;
  const fields = useKeptFields<EventDetails & { id: string }>(
    key,
    () => event ?? { ...blank(), id: randomId() },
  );
  const { id, date, repeat, online, zone } = fields.values;

  async function save(): Promise<void> {
    await callApi('PUT', `/api/admin/events/${id}`, {
      ...fields.values,
      basedOn: event?.updatedAt,
    });
    fields.forget();
    await onSaved();
  }

  return (
    <FormDialog
      title={event ? 'Edit the event' : 'New event'}
      submit="Save"
      width="wide"
      onSubmit={save}
      onClose={onClose}
    >
      {(faults) => (
        <>
          {fields.restored && (
            <Notice
              action={
                <Button look="secondary" onClick={fields.discard}>
                  Discard them
                </Button>
              }
            >
              This form holds changes that you made earlier and did not save.
            </Notice>
          )}
          <Field
            label="Title"
            limit={LIMITS.title}
            error={faults.title}
            {...fields.text('title')}
          />
          <Field
            as="textarea"
            label="Description"
            limit={LIMITS.eventDescription}
            error={faults.description}
            {...fields.text('description')}
          />
          <div className="grid items-end gap-5 sm:grid-cols-3">
            <Field
              label="Date"
              type="date"
              error={faults.date}
              {...fields.text('date')}
            />
            <Field
              label="Starts"
              type="time"
              error={faults.startTime}
              {...fields.text('startTime')}
            />
            <Field
              label="Ends"
              type="time"
              error={faults.endTime}
              {...fields.text('endTime')}
            />
          </div>
          <Field
            as="select"
            label="Time zone"
            error={faults.zone}
            {...fields.text('zone')}
          >
            {[...new Set([...Intl.supportedValuesOf('timeZone'), zone])].map(
              (each) => (
                <option key={each} value={each}>
                  {each.replaceAll('_', ' ')}
                </option>
              ),
            )}
          </Field>
          <Field
            as="select"
            label="Repeats"
            error={faults.repeat}
            {...fields.text('repeat')}
          >
            {REPEATS.map((each) => (
              <option key={each} value={each}>
                {describeRepeat(each, date)}
              </option>
            ))}
          </Field>
          {repeat !== 'once' && (
            <Field
              label="Until"
              type="date"
              hint="Leave it empty to go on without end."
              error={faults.until}
              {...fields.text('until')}
            />
          )}
          <Checkbox label="It is online only" {...fields.checkbox('online')} />
          {!online && (
            <>
              <Field
                label="Place"
                hint="Such as the name of a chapel."
                error={faults.venue}
                {...fields.text('venue')}
              />
              <Field
                label="Address"
                hint="Anyone can read this."
                error={faults.address}
                {...fields.text('address')}
              />
            </>
          )}
          <Field
            label="Joining link"
            hint="For a video call, if there is one."
            inputMode="url"
            autoCapitalize="none"
            error={faults.joinUrl}
            {...fields.text('joinUrl')}
          />
          <Checkbox
            label="Show the link to members only"
            {...fields.checkbox('membersOnly')}
          />
        </>
      )}
    </FormDialog>
  );
}
