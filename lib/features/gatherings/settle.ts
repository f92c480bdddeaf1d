import 'server-only';
import { isDeepStrictEqual } from 'node:util';
import type { ChurchEvent } from '@/lib/features/events/event';
import { events } from '@/lib/features/events/records';
import { type DocumentWrite, writeDocuments } from '@/lib/firebase/documents';
import { withLock } from '@/lib/firebase/lock';
import { readMembers } from '@/lib/platform/identity/server';
import { followAll, type Sequel } from '@/lib/platform/records/sequel';
import { sortKeyOf } from '@/lib/shared/time/sort-key';
import { attend, deletionTime } from './attention';
import { dateOf, detailsOn, endOf } from './dates';
import { change, freePlace, reminder } from './notices';
import { seat } from './places';
import { answersOn, withEvents } from './reading';
import { answers } from './records';
import type { Answer } from './schema';

/** A crowd may answer at the moment that an event is announced. */
const PATIENCE_MS = 8_000;
/** The next sweep makes the other notices. */
const TOLD_AT_ONCE = 20;

const KINDS = {
  changed: change,
  cancelled: change,
  restored: change,
  reminder,
  placed: freePlace,
};

/** Answers to one event take turns, on every server. */
export const inTurnAt = <T>(
  event: string,
  work: () => Promise<T>,
): Promise<T> =>
  withLock(`answers-${event}`, work, { patienceMs: PATIENCE_MS });

interface Reply {
  uid: string;
  /** Gives the date's answers with theirs added, changed or taken out. */
  apply: (list: Answer[], event: ChurchEvent | null) => Answer[];
}

/** One each for members in good standing, until it is time to delete them. */
async function standing(list: Answer[], now: number): Promise<Answer[]> {
  const members = await readMembers(list.map(({ uid }) => uid));
  return list.filter(
    (answer) =>
      members.get(answer.uid)?.status === 'active' &&
      deletionTime(answer) > now &&
      // An answer that follows its event may meet one that the member gave when it was a series.
      list.find(({ uid }) => uid === answer.uid) === answer,
  );
}

async function write(
  id: string,
  date: string,
  reply?: Reply,
): Promise<Sequel[]> {
  const event = await events.read(id);
  const stored = await answersOn(id, event, date);
  const now = Date.now();
  const kept = (await standing(stored, now)).map((each) => ({ ...each, date }));
  const asked = reply?.apply(kept, event) ?? kept;
  const open = event && !detailsOn(event, date).off && endOf(event, date) > now;
  const seated = open ? seat(asked, event.places) : asked;

  const sequels: Sequel[] = [];
  const writes = stored
    .filter((each) => !seated.some(({ id }) => id === each.id))
    .map(({ id }): DocumentWrite => ({
      collection: answers.name,
      id,
      how: 'delete',
    }));
  for (const each of seated) {
    const before = stored.find(({ id }) => id === each.id);
    const own = each.uid === reply?.uid;
    const placed = !own && Boolean(before?.waiting) && !each.waiting;
    const { answer, news, dueAt } = attend(event, each, now, own || placed);
    answer.dueKey = sortKeyOf(dueAt, each.id);
    if (isDeepStrictEqual(answer, before)) continue;
    const endKey = sortKeyOf(answer.endsAt, each.id);
    writes.push(answers.merging(each.id, { ...answer, endKey }));
    const told = placed ? 'placed' : news;
    if (told)
      sequels.push(
        KINDS[told].tell({ answer: each.id, news: told }, { to: each.uid }),
      );
  }
  if (writes.length > 0)
    await writeDocuments([
      ...writes,
      ...sequels.map(({ document }) => document),
    ]);
  return sequels;
}

/**
 * Brings one date's answers into line with its event, in one commit: who has a place, and who must be
 * told what. Every change to answers goes through here, and it is safe to repeat.
 */
export async function settle(
  id: string,
  date: string,
  reply?: Reply,
): Promise<void> {
  const sequels = await inTurnAt(id, () => write(id, date, reply));
  await followAll(sequels.slice(0, TOLD_AT_ONCE), 'firestore');
}

/** Settles each date that these answers are for. One that fails holds up no other. */
export async function settleAll(list: Answer[]): Promise<void> {
  const dates = new Map<string, Set<string>>();
  for (const [answer, event] of await withEvents(list)) {
    const known = dates.get(answer.event) ?? new Set();
    dates.set(answer.event, known.add(dateOf(event, answer)));
  }
  const results = await Promise.allSettled(
    [...dates].map(async ([id, days]) => {
      for (const date of days) await settle(id, date);
    }),
  );
  for (const result of results)
    if (result.status === 'rejected') throw result.reason;
}
