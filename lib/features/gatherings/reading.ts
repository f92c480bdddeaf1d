import 'server-only';
import type { ChurchEvent } from '@/lib/features/events/event';
import { events } from '@/lib/features/events/records';
import { sortKeyOf } from '@/lib/shared/time/sort-key';
import { addressOf, dateOf, detailsFor } from './dates';
import { MOST_ANSWERS } from './limits';
import { answers } from './records';
import type { Answer, ComingAnswer } from './schema';

const MOST_PAGES = 20;

/** As `after`, it leaves out the answers whose dates have ended. */
export const notEnded = (): string => sortKeyOf(Date.now(), '');

/** In the order in which they were given. */
export const inTurn = (list: Answer[]): Answer[] =>
  list.toSorted((a, b) => a.at - b.at);

/** The answers for one date, in turn. Those that have just followed the event there still bear the old date. */
export async function answersOn(
  id: string,
  event: ChurchEvent | null,
  date: string,
): Promise<Answer[]> {
  const match = { event: id, limit: MOST_ANSWERS };
  const [here, following] = await Promise.all([
    answers.page('onDate', { ...match, date }),
    event?.repeat === 'once'
      ? answers.page('following', { ...match, once: true })
      : { items: [] },
  ]);
  const elsewhere = following.items.filter((each) => each.date !== date);
  return inTurn(
    [...here.items, ...elsewhere].filter(
      (each) => dateOf(event, each) === date,
    ),
  );
}

export async function answersTo(event: string, from = ''): Promise<Answer[]> {
  const found: Answer[] = [];
  let after: string | null = from;
  for (let pages = 0; after !== null && pages < MOST_PAGES; pages++) {
    const match: { event: string; after: string } = { event, after };
    const page = await answers.page('ofEvent', {
      ...match,
      limit: MOST_ANSWERS,
    });
    found.push(...page.items);
    after = page.next;
  }
  return found;
}

/** Those whose dates have not ended. */
export async function answersBy(uid: string): Promise<Answer[]> {
  const match = { uid, after: notEnded(), limit: MOST_ANSWERS };
  return (await answers.page('ofMember', match)).items;
}

export async function withEvents(
  list: Answer[],
): Promise<[Answer, ChurchEvent | null][]> {
  const found = await events.readMany([
    ...new Set(list.map(({ event }) => event)),
  ]);
  return list.map((answer) => [
    answer,
    found.find(({ id }) => id === answer.event) ?? null,
  ]);
}

/** A member's own, soonest first. Those for a cancelled date are among them, as `off`. */
export async function comingAnswers(uid: string): Promise<ComingAnswer[]> {
  return (await withEvents(await answersBy(uid))).flatMap(([answer, event]) => {
    if (!event) return [];
    const date = dateOf(event, answer);
    return {
      event: event.id,
      title: event.title,
      href: addressOf(event.id, date),
      date,
      guests: answer.guests,
      waiting: answer.waiting,
      ...detailsFor(event, { ...answer, date }),
    };
  });
}
