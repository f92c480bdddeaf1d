import { DELETE, PATCH, PUT } from '@/app/api/admin/events/[id]/route';
import { GET as list } from '@/app/api/admin/events/route';
import { GET as link } from '@/app/api/events/[id]/link/route';
import { GET as next } from '@/app/api/events/route';
import { GET as feed } from '@/app/events.ics/route';
import { GET as file } from '@/app/seminary/events/[id]/event.ics/route';
import { SHIPPED } from '@/lib/platform/content/content';
import { eventData, eventListData } from '@/lib/site/seo/event-data';
import { deedsOf, newAdmin } from '@/testing/administration';
import { eventsIn, expand } from '@/testing/calendar';
import { newMember, unique } from '@/testing/people';
import { readSitemap } from '@/testing/posts';
import { call, refusal } from '@/testing/requests';
import { document } from '@/testing/stored';
import { publicEvent, upcomingEvents, viewOf } from './published';

// 2094 has the same weekdays and clock changes as 2027.
const LITURGY = {
  title: 'Liturgy',
  date: '2094-03-07',
  startTime: '10:00',
  endTime: '11:00',
  zone: 'America/Chicago',
  repeat: 'weekly',
  address: '1 Sample Street',
};

let as, id;
beforeEach(async () => {
  [as, id] = [await newAdmin(), unique()];
});
afterEach(async () => {
  const { docs } = await document('events/any').parent.get();
  await Promise.all(docs.map(({ ref }) => ref.delete()));
});

const save = (fields = {}, key = id) =>
  call(PUT, { as, params: { id: key }, json: { ...LITURGY, ...fields } });
const edit = async (fields) =>
  save({ ...fields, basedOn: (await publicEvent(id)).updatedAt });
const cancel = (json, key = id) =>
  call(PATCH, { as, params: { id: key }, json: { cancelled: true, ...json } });
const onPage = async () => viewOf(await publicEvent(id));
const inFeed = async () =>
  eventsIn((await call(feed)).body).find(({ uid }) => uid.startsWith(id));
const daysInFeed = async (count) =>
  expand(await inFeed(), count).map(([start]) => start.slice(5, 10));

test('an event is created once, edited without losing another’s edit, cancelled and deleted', async () => {
  for (let tries = 0; tries < 2; tries++)
    expect((await save()).status).toBe(200);
  const { updatedAt: basedOn } = await publicEvent(id);
  await save({ title: 'Vespers', basedOn });
  expect(await save({ title: 'Compline', basedOn })).toMatchObject(
    refusal(409, 'was changed'),
  );
  expect(await inFeed()).toMatchObject({ summary: 'Vespers', sequence: 1 });
  expect(await readSitemap()).toContain(id);
  expect(eventData(await onPage(), SHIPPED.community)).toMatchObject({
    name: 'Vespers',
    startDate: '2094-03-07T10:00:00-06:00',
    location: { '@type': 'Place', address: { name: LITURGY.address } },
  });

  for (let tries = 0; tries < 2; tries++) await cancel({});
  expect((await inFeed()).component.getFirstPropertyValue('status')).toBe(
    'CANCELLED',
  );
  expect(eventData(await onPage(), SHIPPED.community).eventStatus).toContain(
    'EventCancelled',
  );

  await call(DELETE, { as, params: { id } });
  expect(await inFeed()).toBeUndefined();
  expect(await call(file, { params: { id } })).toMatchObject(refusal(404));
  expect(await cancel({})).toMatchObject(refusal(404));
  expect(await deedsOf(as)).toEqual([
    'created the event “Liturgy”.',
    ...['changed', 'cancelled', 'deleted'].map(
      (verb) => `${verb} the event “Vespers”.`,
    ),
  ]);
});

test('one date is cancelled and restored, and stays cancelled when the hour changes', async () => {
  await save();
  expect(await cancel({ date: '2094-03-15' })).toMatchObject(
    refusal(400, 'does not fall'),
  );
  await cancel({ date: '2094-03-14' });
  await edit({ startTime: '09:00' });
  expect(
    (await onPage()).upcoming.slice(0, 3).map(({ cancelled }) => cancelled),
  ).toEqual([false, true, false]);
  expect(await daysInFeed(2)).toEqual(['03-07', '03-21']);
  await cancel({ date: '2094-03-14', cancelled: false });
  expect(await daysInFeed(2)).toEqual(['03-07', '03-14']);
});

test('page and feed agree on whether an event that no longer repeats is cancelled', async () => {
  const state = async () => [
    (await onPage()).shown.cancelled,
    (await inFeed()).component.getFirstPropertyValue('status'),
  ];
  await save();
  await cancel({ date: LITURGY.date });
  await edit({ repeat: 'once' });
  expect(await state()).toEqual([false, 'CONFIRMED']);
  await cancel({ date: LITURGY.date });
  expect(await state()).toEqual([true, 'CANCELLED']);
});

test('after a long break, the first date that goes ahead is shown', async () => {
  await save();
  for (const { date } of (await onPage()).upcoming) await cancel({ date });
  expect((await call(next)).body).toMatchObject([
    { id, shown: { date: '2094-05-02', cancelled: false } },
  ]);
});

test('the home page gets the next three that go ahead, soonest first', async () => {
  const dates = [
    '2094-05-01',
    '2020-01-01',
    '2094-04-01',
    '2094-01-01',
    '2094-02-01',
  ];
  for (const date of dates)
    await save({ date, title: date, repeat: 'once' }, date);
  await cancel({}, '2094-01-01');
  await save();
  expect((await call(next)).body.map(({ title }) => title)).toEqual([
    '2094-02-01',
    'Liturgy',
    '2094-04-01',
  ]);
});

test('a link for members is in nothing that the public is given', async () => {
  const joinUrl = `https://example.org/${unique()}`;
  const placesWithLink = async () => {
    const [page, list] = [await onPage(), await upcomingEvents()];
    const places = {
      page,
      list,
      data: [
        eventData(page, SHIPPED.community),
        eventListData(list, SHIPPED.community),
      ],
      home: (await call(next)).body,
      feed: eventsIn((await call(feed)).body).map(String),
      file: eventsIn((await call(file, { params: { id } })).body).map(String),
      visitor: (await call(link, { params: { id } })).body,
    };
    return Object.keys(places).filter((name) =>
      JSON.stringify(places[name]).includes(joinUrl),
    );
  };

  await save({ online: true, joinUrl });
  expect(await placesWithLink()).toEqual([]);
  expect(
    await call(link, { as: await newMember(), params: { id } }),
  ).toMatchObject({
    body: { joinUrl },
    headers: { 'cache-control': 'private, no-store' },
  });

  await edit({ online: true, joinUrl, membersOnly: false });
  expect(await placesWithLink()).toEqual([
    'page',
    'list',
    'data',
    'feed',
    'file',
  ]);
});

test('a cancellation outlasts a move to another day, and counts again on moving back', async () => {
  await save();
  await cancel({ date: '2094-03-14' });
  await edit({ date: '2094-03-06' });
  expect((await onPage()).calledOff).toEqual([]);
  expect(String(await inFeed())).not.toContain('EXDATE');
  await edit({});
  expect(await daysInFeed(2)).toEqual(['03-07', '03-21']);
});

test('a cancellation shows however far ahead it is', async () => {
  await save();
  await cancel({ date: '2094-12-26' });
  expect((await onPage()).calledOff).toMatchObject([
    { start: '2094-12-26T10:00:00-06:00', cancelled: true },
  ]);
});

test('a series that has ended shows the last date that it was held', async () => {
  await save({ date: '2020-01-05', until: '2023-03-01' });
  await cancel({ date: '2023-02-26' });
  expect(await onPage()).toMatchObject({
    upcoming: [],
    calledOff: [],
    shown: { date: '2023-02-19' },
  });
});

test('a retreat that is under way and a feast with no hour reach the home page and structured data', async () => {
  const day = (ahead) =>
    new Date(Date.now() + ahead * 86_400_000).toISOString().slice(0, 10);
  const once = { repeat: 'once', zone: 'UTC' };
  await save(
    { ...once, date: day(-9), endDate: day(2), endTime: '10:00' },
    'retreat',
  );
  await save({ repeat: 'once', allDay: true, startTime: undefined });
  await save({ repeat: 'once', date: '2094-03-06', startTime: '22:00' }, 'eve');
  expect((await call(next)).body).toMatchObject([
    { id: 'retreat', shown: { end: `${day(2)}T10:00:00+00:00` } },
    { id: 'eve' },
    { id, shown: { label: 'Sunday, March 7, 2094' } },
  ]);
  expect(eventData(await onPage(), SHIPPED.community)).toMatchObject({
    startDate: '2094-03-07',
    endDate: '2094-03-07',
  });
});

test('Word’s line breaks are line breaks in the feed, even in what is already stored', async () => {
  await save();
  await document(`events/${id}`).update({
    description: 'Vespers\vSupper\fTalk\u0085Tea\u2028Compline\u2029Rest\u0007',
    address: '1 Sample Street\vSample Town',
  });
  expect(await inFeed()).toMatchObject({
    description: 'Vespers\nSupper\nTalk\nTea\nCompline\nRest',
    location: '1 Sample Street\nSample Town',
  });
});

test('an administrator can ask whether a save arrived', async () => {
  const ask = (who) => call(list, { as: who, query: { id } });
  await save({}, 'another');
  expect((await ask(as)).body.items).toEqual([]);
  const { updatedAt } = (await save()).body;
  expect((await ask(as)).body.items).toMatchObject([{ id, updatedAt }]);
  expect(await ask(await newMember())).toMatchObject(refusal(403));
});
