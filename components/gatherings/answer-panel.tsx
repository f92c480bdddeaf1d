import { type ReactNode, useState } from 'react';
import { Field } from '@/components/ui/field';
import { Loaded } from '@/components/ui/states';
import type { Gathering } from '@/lib/features/gatherings/schema';
import { useApi } from '@/lib/platform/http/use-api';
import { useNudges } from '@/lib/platform/nudges/use-nudges';
import { formatDay, isDayAlone } from '@/lib/shared/time/format';
import { AnswerForm } from './answer-form';
import { TotalsLine } from './totals';

/** A notice leads to the date that it is about. */
function dateInAddress(): string {
  const date = new URLSearchParams(location.search).get('date') ?? '';
  return isDayAlone(date) && new Date(date).toJSON()?.startsWith(date)
    ? date
    : '';
}

export default function AnswerPanel({ id }: { id: string }): ReactNode {
  const [chosen, setChosen] = useState(dateInAddress);
  // They stay on the screen while another date loads.
  const [known, setKnown] = useState<Gathering['dates']>([]);
  const path = `/api/events/${id}/answer`;
  const from = useApi<Gathering>(chosen ? `${path}?date=${chosen}` : path);
  // A place may come free while she looks.
  useNudges(from.mutate);
  const dates = from.data?.dates ?? known;

  return (
    <section className="answering flex flex-col gap-4 card p-4 sm:p-5 print:hidden">
      <h2 className="text-2xl">Are you coming?</h2>
      {dates.length > 1 && (
        <Field
          as="select"
          label="Date"
          value={from.data?.date ?? chosen}
          onChange={({ target }) => {
            setKnown(dates);
            setChosen(target.value);
            history.replaceState(null, '', `?date=${target.value}`);
          }}
        >
          {dates.map(({ date, answer }) => (
            <option key={date} value={date}>
              {formatDay(date)}
              {answer && ` (${answer})`}
            </option>
          ))}
        </Field>
      )}
      <Loaded from={from}>
        {(gathering) => (
          <>
            {!gathering.off && !gathering.over && <TotalsLine {...gathering} />}
            <AnswerForm
              key={gathering.date}
              path={path}
              gathering={gathering}
              onChange={(next) =>
                next ? from.mutate(next, { revalidate: false }) : from.mutate()
              }
            />
          </>
        )}
      </Loaded>
    </section>
  );
}
