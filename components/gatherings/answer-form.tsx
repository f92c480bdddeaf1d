import type { ReactNode } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { ButtonRow, Form } from '@/components/ui/form';
import { Notice } from '@/components/ui/notice';
import { KEPT_DAYS, MOST_GUESTS } from '@/lib/features/gatherings/limits';
import type { Gathering } from '@/lib/features/gatherings/schema';
import { withGuests } from '@/lib/features/gatherings/wording';
import { callApi } from '@/lib/platform/http/member-client';
import { useForm } from '@/lib/platform/http/use-form';
import { formatDay } from '@/lib/shared/time/format';

function Standing({ date, mine, off, over }: Gathering): ReactNode {
  const day = formatDay(date);
  if (over) return <Notice>{day} is over.</Notice>;
  if (off)
    return (
      <Notice>
        It will not take place on {day}.
        {mine && ' Your answer is kept, in case it goes ahead after all.'}
      </Notice>
    );
  if (!mine) return null;
  return mine.turn ? (
    <Notice>
      You are number {mine.turn} on the waiting list for {day}
      {withGuests(mine.guests)}. We will tell you if there is room
      {mine.guests > 0 && ' for all of you'}.
    </Notice>
  ) : (
    <Notice tone="success">
      You are coming on {day}
      {withGuests(mine.guests)}.
    </Notice>
  );
}

interface AnswerFormProps {
  path: string;
  gathering: Gathering;
  /** With nothing, the date is read afresh. */
  onChange: (gathering?: Gathering) => Promise<Gathering | undefined>;
}

export function AnswerForm({
  path,
  gathering,
  onChange,
}: AnswerFormProps): ReactNode {
  const { date, mine, places, coming, off, over } = gathering;

  /** With null, it takes the answer back. */
  async function send(guests: number | null): Promise<void> {
    try {
      await onChange(
        await (guests === null
          ? callApi<Gathering>('DELETE', `${path}?date=${date}`)
          : callApi<Gathering>('PUT', path, { date, guests })),
      );
    } catch (error) {
      // It may have been saved, or refused for a change that this screen has not seen.
      const now = await onChange().catch(() => undefined);
      if (now?.date !== date || (now.mine?.guests ?? null) !== guests)
        throw error;
    }
  }

  const form = useForm({
    initial: { guests: String(mine?.guests ?? 0) },
    save: ({ values }) => send(Number(values.guests)),
    blankAfter: true,
  });
  const guests = Number(form.values.guests);
  const fits = places === null || coming + guests < places;
  const open = !off && !over;

  return (
    <Form error={form.error} onSubmit={form.submit}>
      <Standing {...gathering} />
      {open && (
        <Field
          as="select"
          label="Guests"
          hint="Not counting you."
          {...form.text('guests')}
        >
          {Array.from({ length: MOST_GUESTS + 1 }, (_, count) => (
            <option key={count} value={count}>
              {count || 'None'}
            </option>
          ))}
        </Field>
      )}
      <ButtonRow>
        {open && (
          <Button
            type="submit"
            className="yields"
            look={mine && mine.guests === guests ? 'secondary' : 'primary'}
            busy={form.busy}
          >
            {mine
              ? 'Change my guests'
              : fits
                ? 'I’m coming'
                : 'Join the waiting list'}
          </Button>
        )}
        {mine && !over && (
          <ActionButton
            action={() => send(null).then(form.discard)}
            question={
              places !== null &&
              `You will lose your ${mine.turn ? 'turn on the waiting list' : 'place'}.`
            }
          >
            Take back my answer
          </ActionButton>
        )}
      </ButtonRow>
      {open && (
        <p className="text-base text-muted">
          The organiser and the administrators see your name. Other members see
          only numbers. Your answer is deleted {KEPT_DAYS} days after the event.
        </p>
      )}
    </Form>
  );
}
