import type { ReactNode } from 'react';
import { Checkbox, Field } from '@/components/ui/field';
import { Notice } from '@/components/ui/notice';
import {
  chooseMoment,
  isSkipped,
  type LocalMoment,
  spelledOut,
  tomorrowMorning,
} from '@/lib/features/blog/local-moment';
import { useScheduler } from '@/lib/features/blog/use-scheduler';

interface ScheduleFieldProps<Value = LocalMoment | null> {
  value: Value;
  error?: string;
  onChange: (value: Value) => void;
}

function Moment({
  value,
  error,
  onChange,
}: ScheduleFieldProps<LocalMoment>): ReactNode {
  const { day, time, at } = value;
  const { lateMs, unpunctual } = useScheduler(at);
  return (
    <>
      <div className="grid items-end gap-3 sm:max-w-md sm:grid-cols-2">
        <Field
          label="Date"
          type="date"
          error={error}
          value={day}
          onChange={({ target }) => onChange(chooseMoment(target.value, time))}
        />
        <Field
          label="Time"
          type="time"
          value={time}
          onChange={({ target }) => onChange(chooseMoment(day, target.value))}
        />
      </div>
      <p role="status" className="text-base">
        {isSkipped(value) &&
          'The clocks skip that time, so it moves on with them. '}
        {at && `${spelledOut(at)}.`}
        {lateMs >= 0 && <strong> That time has passed.</strong>}
      </p>
      {unpunctual && (
        <Notice>
          This site has no scheduler yet, so the post may be late: it will
          appear when a member or a feed reader next visits. Whoever runs the
          site can set one up.
        </Notice>
      )}
    </>
  );
}

export function ScheduleField({
  value,
  error,
  onChange,
}: ScheduleFieldProps): ReactNode {
  return (
    <div className="flex flex-col gap-2">
      <Checkbox
        label="Publish it later"
        checked={value !== null}
        onChange={({ target }) =>
          onChange(target.checked ? tomorrowMorning() : null)
        }
      />
      {value && <Moment value={value} error={error} onChange={onChange} />}
    </div>
  );
}
