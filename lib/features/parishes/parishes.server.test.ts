import { PUT as consent } from '@/app/api/account/clergy/route';
import { PUT as putCleric } from '@/app/api/admin/clergy/[id]/route';
import { PATCH, PUT as putEvent } from '@/app/api/admin/events/[id]/route';
import { GET as joining } from '@/app/api/events/[id]/joining/route';
import { register } from '@/lib/features/clergy/server';
import { currentContent } from '@/lib/platform/content/read';
import { samplePages } from '@/lib/platform/content/sample-wording';
import { changeFact, clearEdits } from '@/testing/facts';
import { newMember, unique } from '@/testing/people';
import { readSitemap } from '@/testing/posts';
import { call } from '@/testing/requests';
import { document, node } from '@/testing/stored';
import { clergyOf } from './clergy';

const PHOTO = 'https://lh3.googleusercontent.com/sample';

let as, id, name;
beforeAll(async () => (as = await newMember({ role: 'admin' })));
beforeEach(async () => {
  id = `p-${unique().toLowerCase()}`;
  name = `Sample ${unique()}`;
  const saved = await changeFact(as, 'parishes', (all) => {
    all.unshift({ id, name });
  });
  expect(saved.status).toBe(200);
});
afterEach(() => Promise.all([clearEdits(), document(`events/${id}`).delete()]));

async function addCleric(fields) {
  const key = unique();
  const json = {
    order: 'Priest',
    parish: name,
    received: 'Ordained',
    standing: 'good',
    consent: true,
    ...fields,
  };
  const { status } = await call(putCleric, { as, params: { id: key }, json });
  expect(status).toBe(200);
  return key;
}

const shown = async () => clergyOf(id, (await currentContent()).parishes);

test('a parish shows its consenting clergy, with a portrait only from a public profile', async () => {
  const priest = await newMember();
  const profile = document(`profiles/${priest.uid}`);
  await profile.update({ photoURL: PHOTO });
  await Promise.all([
    addCleric({ name: 'Sample A', email: priest.email }),
    addCleric({ name: 'Sample B', consent: false }),
    addCleric({ name: 'Sample C', standing: 'suspended' }),
    addCleric({ name: 'Sample D', parish: 'Elsewhere' }),
  ]);
  const listing = { name: 'Sample A', order: 'Priest', standing: 'good' };
  const faceless = [{ ...listing, photo: null, handle: null }];
  expect(await shown()).toEqual([
    { ...listing, photo: PHOTO, handle: expect.any(String) },
  ]);
  await profile.update({ hidden: true });
  expect(await shown()).toEqual(faceless);
  await profile.update({ hidden: false });
  await node(`members/${priest.uid}/status`).set('suspended');
  expect(await shown()).toEqual(faceless);
  await node(`members/${priest.uid}/status`).set('active');
  await call(consent, { as: priest, json: { consent: false } });
  expect(await shown()).toEqual([]);
});

test('an entry with only words finds its parish, and a saved one follows a new name', async () => {
  const older = await addCleric({ name: 'Sample A', parish: 'To come' });
  await document(`clergy/${older}`).update({ parish: name.toUpperCase() });
  await addCleric({ name: `A ${name}` });
  expect(await shown()).toHaveLength(2);
  await changeFact(as, 'parishes', (all) => (all[0].name = 'Renamed'));
  expect(await shown()).toContainEqual(
    expect.objectContaining({ name: `A ${name}` }),
  );
  expect((await register()).items).toContainEqual(
    expect.objectContaining({ name: `A ${name}`, parish: 'Renamed' }),
  );
});

const LITURGY = {
  title: 'Liturgy',
  date: '2094-03-07',
  startTime: '10:00',
  endTime: '11:00',
  zone: 'UTC',
  repeat: 'weekly',
  online: true,
  joinUrl: 'https://example.org/call',
};

const saveEvent = (fields) =>
  call(putEvent, { as, params: { id }, json: { ...LITURGY, ...fields } });

test('an event names a parish that exists, and keeps one that is removed', async () => {
  expect((await saveEvent({ parish: 'nowhere' })).status).toBe(400);
  const { body } = await saveEvent({ parish: id });
  await changeFact(as, 'parishes', (all) => all.shift());
  const edit = { parish: id, title: 'Vespers', basedOn: body.updatedAt };
  expect((await saveEvent(edit)).status).toBe(200);
});

test('a date can be joined from a quarter of an hour before, unless it is cancelled, and a members’ link is not told', async () => {
  const asked = async () => (await call(joining, { params: { id } })).body;
  const on = (day) =>
    ['09:45', '11:00'].map((time) => Date.parse(`2094-03-${day}T${time}Z`));
  const { body } = await saveEvent({ membersOnly: true });
  expect(await asked()).toMatchObject({
    url: '',
    windows: [on('07'), on(14), on(21)],
  });
  await saveEvent({ membersOnly: false, basedOn: body.updatedAt });
  const cancel = (json) =>
    call(PATCH, { as, params: { id }, json: { cancelled: true, ...json } });
  await cancel({ date: '2094-03-07' });
  expect(await asked()).toMatchObject({
    url: LITURGY.joinUrl,
    windows: [on(14), on(21), on(28)],
  });
  await cancel({});
  expect((await asked()).windows).toEqual([]);
});

test('the sitemap has real parishes only, and Give once it is set up', async () => {
  expect(await readSitemap()).toContain(`/parishes/${id}`);
  expect(await readSitemap()).not.toMatch(/first-parish|\/give\b/);
  await changeFact(as, 'giving', (giving) => (giving.cheque = 'By post.'));
  expect(await readSitemap()).toMatch(/\/give\b/);
});

test('a page is sample wording until its notice is removed', async () => {
  const content = await currentContent();
  const names = async (pages) =>
    (await samplePages({ ...content, pages })).map((page) => page.name);
  expect(await names(content.pages)).toEqual(['first-visit', 'safeguarding']);
  expect(
    await names(content.pages.map((page) => ({ ...page, body: 'Ours.' }))),
  ).toEqual([]);
});
