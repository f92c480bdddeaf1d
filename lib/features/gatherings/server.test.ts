import { parse } from 'csv-parse/sync';
import { DELETE as deleteAccount } from '@/app/api/account/route';
import { GET as csv } from '@/app/api/admin/events/[id]/answers/export/route';
import { GET as list } from '@/app/api/admin/events/[id]/answers/route';
import { DELETE, PUT } from '@/app/api/admin/events/[id]/route';
import { notices } from '@/lib/platform/notices/records';
import { activeMember } from '@/lib/platform/identity/server';
import { newAdmin, setStanding } from '@/testing/administration';
import { newGathering } from '@/testing/gatherings';
import { everythingStored, tracesOf } from '@/testing/holdings';
import { atTime } from '@/testing/jobs';
import { verifyEachTokenOnce } from '@/testing/known-tokens';
import { openMailbox } from '@/testing/mailbox';
import { sendWaiting } from '@/testing/notices';
import { newMember, unique } from '@/testing/people';
import { call, refusal } from '@/testing/requests';
import { node } from '@/testing/stored';
import { tending } from './jobs';
import { change, freePlace, reminder } from './notices';
import { comingAnswers } from './reading';
import { answers } from './records';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const dayAhead = (days: number) =>
  new Date(new Date().getTime() + days * 24 * HOUR).toISOString().slice(0, 10);
const [DATE, NEXT] = [dayAhead(10), dayAhead(17)];

verifyEachTokenOnce();

let admin, editor, crowd, ann, bob, cy;
beforeAll(async () => {
  [admin, editor, ...crowd] = await Promise.all([
    newAdmin(),
    newMember({ role: 'editor' }),
    ...Array.from({ length: 10 }, () => newMember()),
  ]);
  [ann, bob, cy] = crowd;
});

const made = [];
async function gathering(more = {}) {
  made.push(await newGathering(editor, DATE, more));
  return made.at(-1);
}
afterEach(async () => {
  for (const { params } of made.splice(0))
    await answers.deleteAll('ofEvent', { event: params.id });
});

const causes = new Set();
/** The notices that this person has got since this was last asked. */
async function news({ uid }) {
  const reader = await activeMember(uid);
  const lines = [];
  for (const each of (await notices.page('of', { to: uid })).items) {
    const kind = [change, freePlace, reminder].find(
      ({ notice }) => notice.name === each.kind,
    );
    if (!kind || causes.has(each.cause)) continue;
    causes.add(each.cause);
    const words = await kind.notice.word(JSON.parse(each.data), reader, null);
    if (words) lines.push(`${words.title} | ${words.detail}`);
  }
  return lines;
}
const one = (pattern) => [expect.stringMatching(pattern)];

/** Does the timed work as if it were then. */
const tendAt = (time: number) =>
  atTime(time, () => tending.run(null, undefined));
const afterGrace = () => tendAt(Date.now() + 4 * MINUTE);
const at = (date: string, time: string) => Date.parse(`${date}T${time}Z`);

describe('places', () => {
  test('ten people taking the last place at once get one, and nine turns', async () => {
    const event = await gathering({ places: 1 });
    const replies = await Promise.all(crowd.map((as) => event.answer(as)));
    expect(replies.map(({ body }) => body.mine.turn).sort()).toEqual([
      0, 1, 2, 3, 4, 5, 6, 7, 8, 9,
    ]);
    expect(await event.see(admin)).toMatchObject({ coming: 1, waiting: 9 });
  });

  test('a party waits whole and keeps its turn, and nobody loses a place', async () => {
    const event = await gathering({ places: 3 });
    expect(await event.answer(ann, 3)).toMatchObject(
      refusal(409, 'only 3 places'),
    );
    await event.answer(ann, 1);
    await event.answer(bob, 1);
    await event.answer(cy);
    expect(await event.turns(ann, bob, cy)).toEqual([0, 1, 0]);
    expect(await event.answer(ann, 2)).toMatchObject(
      refusal(409, 'no more guests'),
    );

    await event.edit({ places: 1 });
    await event.takeBack(cy);
    await event.answer(cy);
    expect(await event.turns(ann, bob, cy)).toEqual([0, 1, 2]);
    await event.edit({ places: 4 });
    expect(await event.turns(ann, bob, cy)).toEqual([0, 0, 1]);
    expect(await news(bob)).toEqual(
      one(/^You have a place.*10:00.*C[SD]T.*with 1 guest/),
    );

    await event.edit({ places: undefined, description: 'From an old tab.' });
    expect(await event.see(cy)).toMatchObject({ places: 4, waiting: 1 });
    await event.answer(ann, 0);
    expect(await news(cy)).toEqual(one(/^You have a place/));
    expect(await news(ann)).toEqual([]);
  });

  test('a suspension, a deletion and a withdrawal each free a place', async () => {
    const [suspended, leaver] = [
      await newMember(),
      await newMember({ role: 'editor' }),
    ];
    await newGathering(leaver, DATE);
    const event = await gathering({ places: 1 });
    for (const as of [suspended, leaver, ann, bob]) await event.answer(as);

    await setStanding(admin, suspended, { status: 'suspended' });
    expect(await event.turns(leaver, ann, bob)).toEqual([0, 1, 2]);
    expect(await event.answer(suspended)).toMatchObject(refusal(403));
    expect(await answers.holdings[0].read(leaver)).toMatchObject([
      { title: event.title, date: DATE, waiting: false },
    ]);

    expect((await call(deleteAccount, { as: leaver })).body.done).toBe(true);
    expect(await event.turns(ann, bob)).toEqual([0, 1]);
    expect(tracesOf(leaver, await everythingStored())).toEqual([]);
    await event.takeBack(ann);
    expect(await event.turns(ann, bob)).toEqual([null, 0]);
    expect(await news(bob)).toEqual(one(/^You have a place/));
  });

  test('an answer is for one date that is open, with a sound number of guests', async () => {
    const event = await gathering({ repeat: 'weekly' });
    await event.answer(ann, 2, NEXT);
    expect(await event.see(ann)).toMatchObject({ coming: 0, mine: null });
    expect(await comingAnswers(ann.uid)).toMatchObject([
      { date: NEXT, guests: 2, off: false },
    ]);
    await event.cancel({ cancelled: true, date: DATE });
    for (const date of [DATE, dayAhead(11), dayAhead(3)])
      expect(await event.answer(ann, 0, date)).toMatchObject(
        refusal(409, 'cancelled or'),
      );
    expect(await event.answer(ann, 0, dayAhead(80))).toMatchObject(
      refusal(409, 'too early'),
    );
    for (const guests of [-1, 1.5, 11])
      expect(await event.answer(ann, guests, NEXT)).toMatchObject(
        refusal(400, 'guests'),
      );
    expect(await event.answer(undefined, 0, NEXT)).toMatchObject(refusal(401));
    await event.edit({ date: dayAhead(-4) });
    expect(await event.answer(ann)).toMatchObject(refusal(409, 'over'));
    await expect(event.edit({ places: 0 })).rejects.toThrow('Places must be');
  });
});

describe('notices', () => {
  test('a slip that is mended tells nobody, and a move tells those coming and waiting once', async () => {
    const event = await gathering({ places: 1 });
    await event.answer(ann);
    await event.answer(bob);
    for (const date of [NEXT, dayAhead(-300)]) {
      await event.edit({ date });
      await tendAt(Date.now() + MINUTE);
      await event.edit({ date: DATE });
    }
    await afterGrace();
    expect(await news(ann)).toEqual([]);

    await event.edit({ date: NEXT });
    await event.edit({ address: '2 Sample Street' });
    expect(await event.turns(ann, bob)).toEqual([0, 1]);
    await afterGrace();
    expect(await news(ann)).toEqual(
      one(/^New time or place.*C[SD]T. 2 Sample Street. You are coming/),
    );
    expect(await news(bob)).toEqual(one(/^New time or place.*waiting list/));
    await afterGrace();
    expect(await news(ann)).toEqual([]);
  });

  test('a cancellation, its undoing, a dropped date and a deletion are each told', async () => {
    const event = await gathering({ repeat: 'weekly' });
    await event.answer(ann);
    await event.answer(bob, 0, NEXT);
    async function told(act) {
      await act;
      await afterGrace();
      const all = [await news(ann), await news(bob)];
      return all.map((lines) => lines.map((line) => line.split(':')[0]).join());
    }
    expect(await told(event.cancel({ cancelled: true, date: DATE }))).toEqual([
      'Cancelled',
      '',
    ]);
    expect(await told(event.cancel({ cancelled: true }))).toEqual([
      '',
      'Cancelled',
    ]);
    expect(await told(event.cancel({ cancelled: false }))).toEqual([
      '',
      'Going ahead after all',
    ]);
    expect(await told(event.edit({ date: dayAhead(11) }))).toEqual([
      '',
      'Cancelled',
    ]);
    expect(await event.see(bob, NEXT)).toMatchObject({
      off: true,
      mine: { turn: 0 },
    });
    expect(await told(event.edit({ date: DATE }))).toEqual([
      '',
      'Going ahead after all',
    ]);
    await event.remove();
    expect(await news(bob)).toEqual(
      one(`^Cancelled: ${event.title}.*10:00.*C[SD]T`),
    );
  });

  test('the reminder comes once, a day before the moved event, and answers go 30 days after it', async () => {
    const event = await gathering({ zone: 'UTC', places: 1 });
    await event.answer(ann);
    await event.answer(bob);
    await event.edit({ date: NEXT });
    await afterGrace();
    await news(ann);
    await news(bob);

    await tendAt(at(dayAhead(9), '10:01'));
    await tendAt(at(dayAhead(16), '09:59'));
    expect(await news(ann)).toEqual([]);
    await tendAt(at(dayAhead(16), '10:01'));
    expect(await news(ann)).toEqual(one(/^Reminder.*10:00.*UTC/));
    await event.edit({ description: 'Bring a candle.' });
    await tendAt(at(NEXT, '09:00'));
    expect([await news(ann), await news(bob)]).toEqual([[], []]);

    const kept = async () =>
      (await answers.page('ofEvent', { event: event.params.id })).items;
    await tendAt(at(dayAhead(47), '10:59'));
    expect(await kept()).toHaveLength(2);
    await tendAt(at(dayAhead(47), '11:01'));
    expect(await kept()).toEqual([]);
  });

  test('a cancellation reaches the mail server as one email', async () => {
    const [mailbox, as] = [await openMailbox(), await newMember()];
    const event = await gathering();
    await event.answer(as);
    await event.edit({ startTime: '09:00' });
    await event.cancel({ cancelled: true });
    await afterGrace();
    await sendWaiting(10 * MINUTE);
    await mailbox.close();
    expect(mailbox.to(as.email)).toMatchObject([
      {
        subject: `Cancelled: ${event.title}`,
        text: expect.stringMatching(/C[SD]T/),
      },
    ]);
  });

  test('answers do not follow an event that is used again after it has ended', async () => {
    const event = await gathering();
    await event.answer(ann);
    await atTime(at(dayAhead(12), '10:00'), () => event.edit({ date: NEXT }));
    expect(await event.see(ann)).toMatchObject({
      date: NEXT,
      coming: 0,
      mine: null,
    });
  });
});

test('names are for administrators and the editor who made the event', async () => {
  const event = await gathering({ places: 2 });
  const { params } = event;
  const [other, guest] = [
    await newMember({ role: 'editor' }),
    await newMember(),
  ];
  const name = `=HYPERLINK("${unique()}"), Γνῶσις`;
  await node(`members/${guest.uid}/displayName`).set(name);
  await event.answer(guest, 1);
  await event.answer(ann);
  const file = (as) => call(csv, { as, params, query: { date: DATE } });
  const dates = async (as) => (await call(list, { as, params })).body.dates;

  for (const as of [admin, editor]) {
    expect(await dates(as)).toMatchObject([
      { coming: 2, waiting: 1, people: [{ name }, { name: ann.name }] },
    ]);
    expect(parse((await file(as)).body, { bom: true }).slice(1)).toEqual([
      [DATE, `'${name}`, 'Coming', '1', '2'],
      [DATE, ann.name, 'Waiting', '0', '1'],
    ]);
  }
  expect(await dates(other)).toMatchObject([{ coming: 2, people: [] }]);
  for (const as of [other, ann])
    expect(await file(as)).toMatchObject(refusal(403));
  expect(await call(list, { as: ann, params })).toMatchObject(refusal(403));
  expect(JSON.stringify(await event.see(ann))).not.toMatch(
    new RegExp(`Γνῶσις|${guest.uid}|${editor.uid}`),
  );

  await call(DELETE, { as: other, params });
  const json = {
    title: 'Sample',
    date: DATE,
    allDay: true,
    zone: 'UTC',
    online: true,
  };
  expect((await call(PUT, { as: other, params, json })).status).toBe(200);
  expect(await dates(other)).toEqual([]);
});
