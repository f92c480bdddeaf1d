import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Checkbox, Field } from '@/components/ui/field';
import { FormDialog } from '@/components/ui/form-dialog';
import { More } from '@/components/ui/more';
import {
  describeRepeat,
  type EventDetails,
  type EventView,
  REPEATS,
} from '@/lib/features/events/event';
import { scheduleWarnings } from '@/lib/features/events/warnings';
import { recallForm } from '@/lib/platform/browser/kept-form';
import { fullAddress } from '@/lib/platform/content/parish-address';
import { callApi } from '@/lib/platform/http/member-client';
import { useRecordForm } from '@/lib/platform/http/use-record-form';
import { useMember } from '@/lib/platform/identity/use-session';
import { LIMITS } from '@/lib/shared/limits';
import { ParishField } from './parish-field';

/** `places` is text once it has been typed in. */
type Values = Omit<EventDetails, 'places'> & { places: number | string | null };

/** What is no number is sent as it is, for the server to refuse in words. */
function placesOf({ places }: Values): Values['places'] {
  const typed = String(places ?? '').trim();
  return /^\d{1,9}$/.test(typed) ? Number(typed) : typed || null;
}

const blank = (): Values => ({
  title: '',
  description: '',
  readings: '',
  date: '',
  endDate: '',
  allDay: false,
  startTime: '',
  endTime: '',
  zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  repeat: 'once',
  until: '',
  service: false,
  parish: '',
  online: false,
  venue: '',
  address: '',
  joinUrl: '',
  membersOnly: true,
  places: null,
});

function keyOf(uid: string, event?: EventView): string {
  const key = `event/${uid}/${event?.id ?? 'new'}`;
  // Format 1 kept an edit under the version that it began from.
  const versioned = `${key}-${event?.updatedAt}`;
  return recallForm(versioned) ? versioned : key;
}

interface EventFormProps {
  event?: EventView;
  onSaved: () => Promise<void>;
  onClose: () => void;
}

export function EventForm({
  event,
  onSaved,
  onClose,
}: EventFormProps): ReactNode {
  const { uid } = useMember();
  const [key] = useState(() => keyOf(uid, event));
  const form = useRecordForm<Values, EventView, object>({
    key,
    initial: event ?? blank(),
    editing: event,
    list: '/api/admin/events',
    nameOf: ({ title }) => title,
    save: (values, { id, basedOn }) =>
      callApi('PUT', `/api/admin/events/${id}`, {
        ...values,
        places: placesOf(values),
        basedOn,
      }),
    onSaved,
  });
  const { faults, values } = form;
  const { date, allDay, repeat, online, zone } = values;

  const more = useRef<HTMLDetailsElement>(null);
  const [unfolded] = useState(
    Boolean(values.endDate || values.readings || values.places),
  );
  const faulty = faults.endDate ?? faults.readings ?? faults.places;
  useEffect(() => {
    if (more.current && faulty) more.current.open = true;
  }, [faulty, form.error]);

  return (
    <FormDialog
      title={event ? 'Edit the event' : 'New event'}
      submit="Save"
      width="wide"
      form={form}
      warnings={() => scheduleWarnings(values, event?.calledOff)}
      onClose={onClose}
    >
      {event && (
        <p className="text-base text-muted">
          Those who are coming are told of a new time or place, a few minutes
          after you save.{' '}
          {event.repeat === 'once'
            ? 'Their answers move with the event.'
            : 'Answers stay with their dates, so those for a date that you drop are told that it is cancelled.'}
        </p>
      )}
      <Field
        label="Title"
        limit={LIMITS.title}
        error={faults.title}
        {...form.text('title')}
      />
      <Field
        label="Date"
        type="date"
        error={faults.date}
        {...form.text('date')}
      />
      <Checkbox label="It has no set hour" {...form.checkbox('allDay')} />
      {!allDay && (
        <div className="grid items-end gap-5 sm:grid-cols-2">
          <Field
            label="Starts"
            type="time"
            error={faults.startTime}
            {...form.text('startTime')}
          />
          <Field
            label="Ends"
            type="time"
            error={faults.endTime}
            {...form.text('endTime')}
          />
        </div>
      )}
      <Field
        as="select"
        label="Time zone"
        error={faults.zone}
        {...form.text('zone')}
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
        {...form.text('repeat')}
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
          {...form.text('until')}
        />
      )}
      <ParishField
        value={values.parish}
        error={faults.parish}
        onChange={(chosen) =>
          form.set({
            parish: chosen?.id ?? '',
            ...(chosen?.address &&
              !values.address && {
                venue: values.venue || chosen.name,
                address: fullAddress(chosen),
              }),
          })
        }
      />
      <Checkbox label="It is online only" {...form.checkbox('online')} />
      {!online && (
        <>
          <Field
            label="Place"
            hint="Such as the name of a chapel."
            error={faults.venue}
            {...form.text('venue')}
          />
          <Field
            label="Address"
            hint="Anyone can read this."
            error={faults.address}
            {...form.text('address')}
          />
        </>
      )}
      <Field
        label="Joining link"
        hint="For a video call, if there is one."
        inputMode="url"
        autoCapitalize="none"
        error={faults.joinUrl}
        {...form.text('joinUrl')}
      />
      <Checkbox
        label="Show the link to members only"
        {...form.checkbox('membersOnly')}
      />
      <Checkbox
        label="It is a service of worship"
        hint="The home page shows the next one."
        {...form.checkbox('service')}
      />
      <Field
        as="textarea"
        label="Description"
        limit={LIMITS.eventDescription}
        error={faults.description}
        {...form.text('description')}
      />
      <More
        of="a last day, readings, a limit on places"
        className="border-y border-line"
        ref={more}
        open={unfolded}
      >
        <Field
          label="Last day"
          type="date"
          hint="Only if it lasts several days, as a retreat does."
          error={faults.endDate}
          {...form.text('endDate')}
        />
        <Field
          label="Readings"
          hint="Such as Thomas 77; John 1:1–5. Those that are in the library open when pressed."
          limit={LIMITS.link}
          error={faults.readings}
          {...form.text('readings')}
        />
        <Field
          label="Places"
          hint="How many people can come, guests included. Others join a waiting list. Leave it empty for no limit. If you lower it, those who have places keep them."
          inputMode="numeric"
          error={faults.places}
          value={values.places ?? ''}
          onChange={({ target }) => form.set({ places: target.value })}
        />
      </More>
    </FormDialog>
  );
}
