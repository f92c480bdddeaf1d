import type { ReactNode } from 'react';
import { Field } from '@/components/ui/field';
import { FormDialog } from '@/components/ui/form-dialog';
import type { ClassView, Meeting } from '@/lib/features/classes/schema';
import {
  describeRepeat,
  type EventDetails,
  REPEATS,
} from '@/lib/features/events/event';
import { scheduleWarnings } from '@/lib/features/events/warnings';
import { callApi } from '@/lib/platform/http/member-client';
import { useForm } from '@/lib/platform/http/use-form';
import { useMember } from '@/lib/platform/identity/use-session';

const blank = ({ name, start }: ClassView): EventDetails => ({
  title: name,
  description:
    'A meeting of one of the seminary’s classes, for its students. They find it under My Studies.',
  readings: '',
  date: start,
  endDate: '',
  allDay: false,
  startTime: '',
  endTime: '',
  zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  repeat: 'once',
  until: '',
  service: false,
  parish: '',
  online: true,
  venue: '',
  address: '',
  joinUrl: '',
  membersOnly: true,
  places: null,
});

interface MeetingFormProps {
  group: ClassView;
  meeting?: Meeting;
  onSaved: () => Promise<void>;
  onClose: () => void;
}

export function MeetingForm({
  group,
  meeting,
  onSaved,
  onClose,
}: MeetingFormProps): ReactNode {
  const form = useForm<EventDetails>({
    key: `meeting/${useMember().uid}/${group.id}/${meeting?.id ?? 'new'}`,
    initial: meeting ?? blank(group),
    save: ({ values, id }) =>
      callApi('PUT', `/api/classes/${group.id}/meetings/${meeting?.id ?? id}`, {
        ...values,
        online: !values.address.trim(),
        // A new one whose answer was lost is listed by now, and this corrects it.
        basedOn: (meeting ?? group.meetings.find((each) => each.id === id))
          ?.updatedAt,
      }),
    onSaved,
  });
  const { faults, values } = form;
  return (
    <FormDialog
      title={meeting ? 'Change the meeting' : 'New meeting'}
      submit="Save"
      form={form}
      final
      warnings={() => scheduleWarnings(values, meeting?.calledOff)}
      onClose={onClose}
    >
      <Field
        label="Title"
        hint="Its title, time and address are public, among the church’s events."
        error={faults.title}
        {...form.text('title')}
      />
      <Field
        label="Date"
        type="date"
        error={faults.date}
        {...form.text('date')}
      />
      <div className="grid items-end gap-5 sm:grid-cols-2">
        <Field
          label="Starts"
          type="time"
          hint={`${values.zone.replaceAll('_', ' ')} time`}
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
      <Field
        as="select"
        label="Repeats"
        error={faults.repeat}
        {...form.text('repeat')}
      >
        {REPEATS.map((each) => (
          <option key={each} value={each}>
            {describeRepeat(each, values.date)}
          </option>
        ))}
      </Field>
      {values.repeat !== 'once' && (
        <Field
          label="Until"
          type="date"
          error={faults.until}
          {...form.text('until')}
        />
      )}
      <Field
        label="Joining link"
        hint="For a video call. Only the class and the faculty see it."
        inputMode="url"
        autoCapitalize="none"
        error={faults.joinUrl}
        {...form.text('joinUrl')}
      />
      <Field
        label="Address"
        hint="Leave it empty if you meet online."
        error={faults.address}
        {...form.text('address')}
      />
    </FormDialog>
  );
}
