import { unzipSync } from 'fflate';
import { GET as own, PUT as consent } from '@/app/api/account/clergy/route';
import { GET as download, DELETE as leave } from '@/app/api/account/route';
import { GET as duplicates } from '@/app/api/admin/clergy-duplicates/route';
import { DELETE, PUT } from '@/app/api/admin/clergy/[id]/route';
import { GET as list } from '@/app/api/admin/clergy/route';
import { GET as log } from '@/app/api/admin/log/route';
import { LIMITS } from '@/lib/shared/limits';
import { deedsOf, logLines } from '@/testing/administration';
import { newMember, unique } from '@/testing/people';
import { call, refusal } from '@/testing/requests';
import { document, node, storedDocument } from '@/testing/stored';
import { register } from './server';

let admin;
beforeAll(async () => (admin = await newMember({ role: 'admin' })));

const LISTING = {
  order: 'Priest',
  parish: 'Sample Parish',
  received: 'Ordained',
  date: '1999-05-23',
  standing: 'good',
};

/** An entry whose name holds its id, edited from its latest version unless told otherwise. */
async function save(id, changes = {}) {
  const basedOn = (await storedDocument(`clergy/${id}`))?.updatedAt;
  const json = {
    name: `Sample ${id}`,
    ...LISTING,
    consent: true,
    basedOn,
    ...changes,
  };
  return call(PUT, { as: admin, params: { id }, json });
}

async function shown(word) {
  const all = [];
  let after;
  do {
    const page = await register(after);
    all.push(...page.items);
    after = page.next;
  } while (after);
  return all.filter(({ name }) => name.includes(word));
}

const setConsent = (as, given) =>
  call(consent, { as, json: { consent: given } });

test('the register shows only those who consent, with their present standing and nothing private', async () => {
  const [id, { email }] = [unique(), await newMember()];
  await save(id, { email, consent: undefined });
  expect(await shown(id)).toEqual([]);
  await save(id, { email });
  expect(await shown(id)).toEqual([{ name: `Sample ${id}`, ...LISTING }]);
  await save(id, { email, standing: 'suspended' });
  expect(await shown(id)).toMatchObject([{ standing: 'suspended' }]);
});

test('its pages run by name, whatever the accents, and lose no namesake', async () => {
  const word = unique();
  const names = ['Zeno', 'Émile', 'adam', 'Émile', 'Fabian'].map(
    (name) => `Sample ${word} ${name}`,
  );
  await Promise.all(names.map((name) => save(unique(), { name })));
  jest.replaceProperty(LIMITS, 'clergyPage', 2);
  expect((await shown(word)).map(({ name }) => name.split(' ')[2])).toEqual([
    'adam',
    'Émile',
    'Émile',
    'Fabian',
    'Zeno',
  ]);
});

test('consent that a member withdraws, even while suspended, is theirs alone to give again', async () => {
  const [id, cleric, other] = [unique(), await newMember(), await newMember()];
  const { email } = cleric;
  await save(id, { email });
  await setConsent(other, false);
  expect(await setConsent(undefined, false)).toMatchObject(refusal(401));
  expect((await call(own, { as: other })).body).toEqual([]);
  expect(await shown(id)).toHaveLength(1);

  await node(`members/${cleric.uid}/status`).set('suspended');
  await setConsent(cleric, false);
  expect(await save(id, { email })).toMatchObject(
    refusal(400, 'only they can give it again'),
  );
  expect(
    (await save(id, { email, consent: false, standing: 'retired' })).status,
  ).toBe(200);
  expect(await shown(id)).toEqual([]);
  await setConsent(cleric, true);
  expect(await shown(id)).toMatchObject([{ standing: 'retired' }]);
});

test('a retried save changes nothing, and of two edits of one version the second is told', async () => {
  const id = unique();
  await save(id);
  const before = await storedDocument(`clergy/${id}`);
  expect((await save(id, { basedOn: null })).status).toBe(200);
  expect(await storedDocument(`clergy/${id}`)).toEqual(before);

  const standings = ['leave', 'departed'];
  const answers = await Promise.all(
    standings.map((standing) =>
      save(id, { standing, basedOn: before.updatedAt }),
    ),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(await shown(id)).toMatchObject([
    { standing: standings[answers.findIndex(({ status }) => status === 200)] },
  ]);
});

test('an entry is in its member’s download, is unlisted when they leave, and once erased leaves no name', async () => {
  const [id, cleric] = [unique(), await newMember()];
  await save(id, { email: cleric.email });
  const zip = unzipSync((await call(download, { as: cleric })).body);
  expect(
    JSON.parse(Buffer.from(zip['data.json']).toString()).clergy,
  ).toMatchObject([{ id, ...LISTING }]);

  await call(leave, { as: cleric });
  expect(await shown(id)).toEqual([]);
  expect(await storedDocument(`clergy/${id}`)).toMatchObject({
    ...LISTING,
    uid: null,
  });

  await call(DELETE, { as: admin, params: { id } });
  expect(await storedDocument(`clergy/${id}`)).toBeUndefined();
  const lines = (await call(log, { as: admin })).body.items.map(
    ({ text }) => text,
  );
  expect(lines).toContain(
    `${admin.name} added the clergy entry of a former member: In good standing.`,
  );
  expect(lines.join()).not.toContain(id);
});

const erase = (id) => call(DELETE, { as: admin, params: { id } });
const asAdminSees = async (id) =>
  (await call(list, { as: admin, query: { id } })).body.items[0];
const warningsFor = (query, id = 'new', as = admin) =>
  call(duplicates, { as, query: { ...query, id } });

/** Format 1 marked the entry alone. */
const markEntry = (id) =>
  document(`clergy/${id}`).update({
    withdrew: true,
    consent: false,
    listedKey: null,
  });

describe.each([
  ['today', (cleric) => setConsent(cleric, false)],
  ['in format 1', (_, id) => markEntry(id)],
])('a withdrawal stored %s', (_, withdraw) => {
  let id, cleric, email;
  beforeEach(async () => {
    [id, cleric] = [unique(), await newMember()];
    ({ email } = cleric);
    await save(id, { email });
    await withdraw(cleric, id);
  });

  test('covers a second entry, until the person consents again', async () => {
    expect((await save(`${id}2`, { email })).status).toBe(200);
    expect(await shown(id)).toEqual([]);
    expect(await asAdminSees(`${id}2`)).toMatchObject({
      consent: false,
      withdrew: true,
    });
    await setConsent(cleric, true);
    expect(await shown(id)).toHaveLength(2);
  });

  test('outlasts erasing the entry, is in the download, and goes with the account', async () => {
    await erase(id);
    expect((await warningsFor({ name: `SAMPLE ${id}` })).body).toEqual([
      expect.stringContaining('Someone of this name withdrew'),
    ]);
    await save(id, { email });
    expect(await shown(id)).toEqual([]);

    const zip = unzipSync((await call(download, { as: cleric })).body);
    const { clergyWithdrawal } = JSON.parse(
      Buffer.from(zip['data.json']).toString(),
    );
    expect(clergyWithdrawal.at).toEqual(expect.any(Number));
    expect(JSON.stringify(clergyWithdrawal)).not.toContain(id);
    await call(leave, { as: cleric });
    expect(
      await storedDocument(`clergyWithdrawals/${cleric.uid}`),
    ).toBeUndefined();
  });

  test('frees an entry whose link is cleared, and stays with the member', async () => {
    await save(id, { email: '' });
    expect(await shown(id)).toHaveLength(1);
    await save(id, { email });
    expect(await shown(id)).toEqual([]);
  });
});

test('entries that format 1 left public after a withdrawal, or locked with no member, are put right', async () => {
  const [id, { email }] = [unique(), await newMember()];
  for (const end of ['', 'second']) await save(id + end, { email });
  await save(`${id}unlinked`);
  await Promise.all([id, `${id}unlinked`].map(markEntry));
  expect(await shown(id)).toEqual([]);
  await save(`${id}unlinked`);
  expect(await shown(id)).toMatchObject([{ name: `Sample ${id}unlinked` }]);
});

test('an administrator is warned of an entry with the same address or name', async () => {
  const [id, cleric] = [unique(), await newMember()];
  const { email } = cleric;
  await save(id, { email });
  const warned = async (...args) => (await warningsFor(...args)).body.join();
  expect(await warned({ name: 'Sample Other', email })).toBe(
    `The register already has Sample ${id} (Priest), with the same email address.`,
  );
  expect(await warned({ name: `sámple  ${id}` })).toContain('the same name');
  expect(await warned({ name: `Sample ${id}`, email }, id)).toBe('');
  expect(await warned({ name: `Sample ${id.slice(0, -1)}` })).toBe('');
  await setConsent(cleric, false);
  expect(await warned({ email }, id)).toContain('This member withdrew');
  expect(await warningsFor({ email }, id, cleric)).toMatchObject(refusal(403));
});

test('the log has each change of consent once, and who made it', async () => {
  admin = await newMember({ role: 'admin' });
  const [id, cleric] = [unique(), await newMember()];
  for (const given of [true, false])
    await save(id, { email: cleric.email, consent: given });
  for (const given of [true, true, false, false])
    await setConsent(cleric, given);
  const entry = `the clergy entry of ${cleric.name}`;
  expect(
    (await deedsOf(admin)).filter((deed) => !deed.includes('standing')),
  ).toEqual([
    `recorded consent to publish ${entry}.`,
    `took ${entry} off the public register.`,
  ]);
  expect(
    (await logLines(admin)).filter((line) => line.startsWith(cleric.name)),
  ).toEqual(
    ['withdrew', 'gave'].map(
      (verb) =>
        `${cleric.name} ${verb} their consent to be on the register of clergy.`,
    ),
  );
});
