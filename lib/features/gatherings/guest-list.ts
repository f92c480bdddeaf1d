import 'server-only';
import { stringify } from 'csv-stringify/sync';
import { events } from '@/lib/features/events/records';
import { NO_EVENT } from '@/lib/features/events/server';
import { logLine } from '@/lib/platform/audit/server';
import type { Actor } from '@/lib/platform/identity/schema';
import { readMembers, requireEditor } from '@/lib/platform/identity/server';
import { emit } from '@/lib/platform/records/sequel';
import { AppError, found } from '@/lib/shared/errors';
import { dateOf, detailsFor } from './dates';
import { totalsOf } from './places';
import { answersTo, inTurn } from './reading';
import { organisers } from './records';
import type { GuestList } from './schema';

/** Each date that has answers. Names are for administrators, and for the editor who made the event. */
export async function guestList(actor: Actor, id: string): Promise<GuestList> {
  requireEditor(actor);
  const [stored, organiser, all] = await Promise.all([
    events.read(id),
    organisers.read(id),
    answersTo(id),
  ]);
  const event = found(stored, NO_EVENT);
  const isAdmin = actor.role === 'admin';
  const named = isAdmin || organiser?.uid === actor.uid;
  // Any editor can delete an event and make another under its id, which must not show them the old answers.
  const since = isAdmin ? 0 : (organiser?.at ?? 0);
  const members = await readMembers(all.map(({ uid }) => uid));
  const listed = inTurn(all)
    .filter(
      ({ uid, at }) => at >= since && members.get(uid)?.status === 'active',
    )
    .map((answer) => ({ ...answer, date: dateOf(event, answer) }));
  const oneEach = new Map(listed.map((answer) => [answer.date, answer]));
  const dates = [...oneEach.values()]
    .sort((a, b) => a.date.localeCompare(b.date))
    .map((sample) => {
      const list = listed.filter(({ date }) => date === sample.date);
      return {
        date: sample.date,
        ...detailsFor(event, sample),
        over: sample.endsAt <= Date.now(),
        ...totalsOf(list),
        people: (named ? list : []).map(({ id, uid, guests, waiting }) => ({
          id,
          name: members.get(uid)?.displayName ?? '',
          guests,
          waiting,
        })),
      };
    });
  return { places: event.places, named, dates };
}

export async function guestListCsv(
  actor: Actor,
  id: string,
  date: string,
): Promise<string> {
  const { named, dates } = await guestList(actor, id);
  if (!named)
    throw new AppError(
      'forbidden',
      'Only administrators and the editor who made this event can see who is coming.',
    );
  const rows = (dates.find((each) => each.date === date)?.people ?? [])
    .toSorted((a, b) => Number(a.waiting) - Number(b.waiting))
    .map(({ name, guests, waiting }) => [
      date,
      name,
      waiting ? 'Waiting' : 'Coming',
      guests,
      guests + 1,
    ]);
  const { title } = found(await events.read(id), NO_EVENT);
  await emit(logLine(actor, `exported who is coming to “${title}” on ${date}`));
  // Excel needs the byte order mark to read Greek, and would run a cell that looks like a formula.
  return stringify([['Date', 'Name', 'Answer', 'Guests', 'People'], ...rows], {
    bom: true,
    escape_formulas: true,
    quoted: true,
    record_delimiter: 'windows',
  });
}
