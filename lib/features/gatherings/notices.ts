import 'server-only';
import * as z from 'zod';
import { events } from '@/lib/features/events/records';
import {
  defineNotice,
  type NoticeKind,
  type Wording,
} from '@/lib/platform/notices/kind';
import { routes } from '@/lib/shared/routes';
import { idSchema } from '@/lib/shared/validate';
import { addressOf, dateOf, detailsFor } from './dates';
import { answers } from './records';
import { type Answer, type Details, NEWS } from './schema';
import { withGuests } from './wording';

const schema = z.object({ answer: idSchema, news: z.enum(NEWS) });
type Data = z.output<typeof schema>;
type Words = Pick<Wording, 'title' | 'detail'> | null;

/** Words a notice from the answer and its event as they are now. */
const aboutAnswer = (
  say: (now: Answer & Details, data: Data) => Words,
): Pick<NoticeKind<Data>, 'schema' | 'subject' | 'word'> => ({
  schema,
  subject: ({ answer, news }) => `${answer} ${news}`,
  async word(data, reader) {
    const stored = await answers.read(data.answer);
    if (stored?.uid !== reader.uid) return null;
    const event = await events.read(stored.event);
    const answer = { ...stored, date: dateOf(event, stored) };
    const title = event?.title ?? answer.title;
    const words = say({ ...answer, title, ...detailsFor(event, answer) }, data);
    const href = event ? addressOf(event.id, answer.date) : routes.events;
    return words && { ...words, href };
  },
});

function particulars(now: Answer & Details): string {
  const { when, where, waiting, guests } = now;
  return `${when}. ${where}. You are ${waiting ? 'on the waiting list' : 'coming'}${withGuests(guests)}. If you cannot come, please take back your answer.`;
}

export const reminder = defineNotice({
  name: 'gathering-reminder',
  label: 'A reminder the day before an event that I am coming to',
  usual: 'push',
  ...aboutAnswer((now) =>
    now.off
      ? null
      : { title: `Reminder: ${now.title}`, detail: particulars(now) },
  ),
});

export const change = defineNotice({
  name: 'gathering-change',
  label: 'An event that I am coming to is changed or cancelled',
  usual: 'push',
  ...aboutAnswer((now, { news }) => {
    // Later news has overtaken it.
    if (now.off !== (news === 'cancelled')) return null;
    return now.off
      ? {
          title: `Cancelled: ${now.title}`,
          detail: `It will not take place on ${now.when}.`,
        }
      : {
          title: `${news === 'restored' ? 'Going ahead after all' : 'New time or place'}: ${now.title}`,
          detail: particulars(now),
        };
  }),
});

export const freePlace = defineNotice({
  name: 'gathering-place',
  label: 'I get a place from a waiting list',
  usual: 'push',
  ...aboutAnswer((now) =>
    now.off || now.waiting
      ? null
      : { title: `You have a place: ${now.title}`, detail: particulars(now) },
  ),
});
