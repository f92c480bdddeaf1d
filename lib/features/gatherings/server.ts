import 'server-only';
import { createHash } from 'node:crypto';
import type { ChurchEvent } from '@/lib/features/events/event';
import { viewOf } from '@/lib/features/events/published';
import { events } from '@/lib/features/events/records';
import { NO_EVENT } from '@/lib/features/events/server';
import type { Actor } from '@/lib/platform/identity/schema';
import { AppError, found } from '@/lib/shared/errors';
import { counted } from '@/lib/shared/text/counted';
import { dateOf, detailsOn, endOf } from './dates';
import { MOST_ANSWERS } from './limits';
import { totalsOf } from './places';
import { answersBy, answersOn } from './reading';
import type { Answer, Gathering } from './schema';
import { settle } from './settle';

/** The dates that the event's page shows. */
function offered(event: ChurchEvent): string[] {
  const { upcoming, shown } = viewOf(event);
  return [...upcoming, shown].map(({ date }) => date);
}

/** One date as this member sees it: the one that they ask for if they can choose it, or else the next. */
export async function gatheringFor(
  { uid }: Actor,
  id: string,
  asked?: string,
): Promise<Gathering> {
  const [stored, own] = await Promise.all([events.read(id), answersBy(uid)]);
  const event = found(stored, NO_EVENT);
  const answered = new Map(
    own
      .filter((answer) => answer.event === id)
      .map(
        (answer) =>
          [
            dateOf(event, answer),
            answer.waiting ? 'waiting' : 'coming',
          ] as const,
      ),
  );
  const dates = [...new Set([...offered(event), ...answered.keys()])].sort();
  const date = dates.find((each) => each === asked) ?? viewOf(event).shown.date;
  const list = await answersOn(id, event, date);
  const mine = list.find((answer) => answer.uid === uid);
  const queue = list.filter(({ waiting }) => waiting);
  return {
    date,
    ...detailsOn(event, date),
    over: endOf(event, date) <= Date.now(),
    places: event.places,
    ...totalsOf(list),
    mine: mine ? { guests: mine.guests, turn: queue.indexOf(mine) + 1 } : null,
    dates: dates.map((date) => ({ date, answer: answered.get(date) ?? null })),
  };
}

function requireOpen(
  event: ChurchEvent,
  date: string,
  answered: boolean,
): void {
  const refuse = (message: string): never => {
    throw new AppError('conflict', message);
  };
  if (detailsOn(event, date).off)
    refuse('The event is cancelled or does not fall on that date.');
  if (endOf(event, date) <= Date.now()) refuse('That date is over.');
  if (!answered && !offered(event).includes(date))
    refuse('It is too early to answer for that date.');
}

function requireRoom(
  { places }: ChurchEvent,
  list: Answer[],
  guests: number,
  mine?: Answer,
): void {
  if (!mine && list.length >= MOST_ANSWERS)
    throw new AppError(
      'conflict',
      `One date can take ${MOST_ANSWERS} answers, and this one has them.`,
    );
  if (places === null || (mine && guests <= mine.guests)) return;
  const free = Math.max(0, places - totalsOf(list).coming);
  if (mine && !mine.waiting && guests - mine.guests > free)
    throw new AppError(
      'conflict',
      `There is room for ${free ? `only ${counted(free, 'more guest')}` : 'no more guests'}. Your answer stands as it was.`,
    );
  if (guests >= places)
    throw new AppError(
      'conflict',
      `This event has only ${counted(places, 'place')}, and you need one yourself.`,
    );
}

/** It holds no uid, since jobs and notices name it. The version keeps it apart from one that has followed its event away. */
const idOf = (event: ChurchEvent, date: string, uid: string): string =>
  createHash('sha256')
    .update([event.id, event.updatedAt, date, uid].join('\n'))
    .digest('hex')
    .slice(0, 32);

/** A changed answer keeps its place, or its turn. */
export async function giveAnswer(
  actor: Actor,
  id: string,
  { date, guests }: Pick<Answer, 'date' | 'guests'>,
): Promise<Gathering> {
  const { uid } = actor;
  function apply(list: Answer[], stored: ChurchEvent | null): Answer[] {
    const event = found(stored, NO_EVENT);
    const mine = list.find((answer) => answer.uid === uid);
    requireOpen(event, date, Boolean(mine));
    requireRoom(event, list, guests, mine);
    if (mine)
      return list.map((each) => (each === mine ? { ...mine, guests } : each));
    const answer: Answer = {
      id: idOf(event, date, uid),
      uid,
      event: id,
      title: event.title,
      date,
      once: event.repeat === 'once',
      guests,
      waiting: true,
      // Servers' clocks differ.
      at: Math.max(Date.now(), (list.at(-1)?.at ?? 0) + 1),
      told: detailsOn(event, date),
      endsAt: endOf(event, date),
      remindedAt: 0,
      dueKey: '',
    };
    return [...list, answer];
  }
  await settle(id, date, { uid, apply });
  return gatheringFor(actor, id, date);
}

export async function takeBack(
  actor: Actor,
  id: string,
  date: string,
): Promise<Gathering> {
  const { uid } = actor;
  await settle(id, date, {
    uid,
    apply: (list) => list.filter((answer) => answer.uid !== uid),
  });
  return gatheringFor(actor, id, date);
}
