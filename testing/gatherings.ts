import { DELETE, PATCH, PUT } from '@/app/api/admin/events/[id]/route';
import * as route from '@/app/api/events/[id]/answer/route';
import { type Person, unique } from './people';
import { call } from './requests';

/** A sample event in Chicago, with what its editor and the members can do to it. */
export async function newGathering(editor: Person, date: string, more = {}) {
  const params = { id: unique() };
  let basedOn = null;
  let details = {
    title: `Sample ${params.id}`,
    date,
    startTime: '10:00',
    endTime: '11:00',
    zone: 'America/Chicago',
    address: '1 Sample Street',
    ...more,
  };
  async function write(handler, json) {
    const { status, body } = await call(handler, { as: editor, params, json });
    if (status !== 200) throw new Error(JSON.stringify(body));
    basedOn = body.updatedAt;
  }
  const edit = (change) =>
    write(PUT, { ...(details = { ...details, ...change }), basedOn });
  await edit({});
  const see = async (as: Person, on = details.date) =>
    (await call(route.GET, { as, params, query: { date: on } })).body;
  return {
    params,
    title: details.title,
    edit,
    cancel: (json) => write(PATCH, json),
    remove: () => call(DELETE, { as: editor, params }),
    answer: (as: Person, guests = 0, on = details.date) =>
      call(route.PUT, { as, params, json: { date: on, guests } }),
    takeBack: (as: Person) =>
      call(route.DELETE, { as, params, query: { date: details.date } }),
    see,
    /** 0 for each who has a place, their turn if they wait, and null with no answer. */
    turns: (...people: Person[]) =>
      Promise.all(people.map(async (as) => (await see(as)).mine?.turn ?? null)),
  };
}
