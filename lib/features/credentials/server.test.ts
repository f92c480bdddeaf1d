import { randomUUID } from 'node:crypto';
import { PUT as saveCleric } from '@/app/api/admin/clergy/[id]/route';
import { DELETE, PATCH } from '@/app/api/admin/credentials/[code]/route';
import { GET, POST } from '@/app/api/admin/credentials/route';
import { GET as certificate } from '@/app/api/credentials/[code]/certificate/route';
import { contentsOf } from '@/testing/pdf-contents';
import { newMember, unique } from '@/testing/people';
import { call, refusal } from '@/testing/requests';
import { document } from '@/testing/stored';
import { studiesOf } from '@/testing/studies';
import { verifyCode } from './server';

let admin, member;
beforeAll(async () => {
  admin = await newMember({ role: 'admin' });
  member = await newMember();
});

const PAST = {
  kind: 'ordination',
  holder: 'Sample Ⲑⲱⲙⲁⲥ',
  award: 'Ordination to the Priesthood',
  date: '1987-06-07',
};

const record = (changes = {}) =>
  call(POST, { as: admin, json: { id: randomUUID(), ...PAST, ...changes } });
const print = (as, { code }) => call(certificate, { as, params: { code } });
const revoke = ({ code }, revoked) =>
  call(PATCH, { as: admin, params: { code }, json: { revoked } });
const search = async (q) =>
  (await call(GET, { as: admin, query: { q } })).body.items;

test('a past award is recorded once, verifies as typed, and shows nothing of an account', async () => {
  const word = unique();
  const fields = {
    id: randomUUID(),
    holder: `Sample É${word}`,
    email: ` ${member.email.toUpperCase()}`,
  };
  const [{ body }, again] = await Promise.all([record(fields), record(fields)]);
  expect(again.body).toEqual(body);
  expect(await record({ ...fields, holder: 'Sample Corrected' })).toMatchObject(
    refusal(409, 'An earlier try was recorded'),
  );
  expect(
    await verifyCode(body.code.toLowerCase().replaceAll('-', ' ')),
  ).toEqual({
    ...PAST,
    holder: fields.holder,
    code: expect.stringMatching(/^(\w{4}-){3}\w{4}$/),
    revokedAt: null,
  });
  expect(await search(`e${word}`)).toEqual([body]);
  expect(await search(body.code)).toEqual([body]);
  expect((await studiesOf(member)).body.credentials).toEqual([body]);
});

test.each([
  [{ email: 'nobody@example.org' }, 'Nobody logs in with that address'],
  [{ kind: '' }, 'Choose the kind'],
  [{ date: '2023-02-29' }, 'Choose the date'],
  [{ holder: ' ' }, 'The name is required'],
  [{ award: 'Sample 学位' }, 'cannot print 学 位'],
])('%j is refused with the cause', async (changes, cause) => {
  expect(await record(changes)).toMatchObject(refusal(400, cause));
});

test('only the holder and the faculty can print it', async () => {
  const { body } = await record({ email: member.email });
  for (const as of [member, await newMember({ role: 'faculty' })]) {
    const answer = await print(as, body);
    expect(answer.headers).toMatchObject({
      'content-type': 'application/pdf',
      'cache-control': 'private, no-store',
    });
    expect((await contentsOf(answer.body)).text).toContain(PAST.holder);
  }
  expect(await print(undefined, body)).toMatchObject(refusal(401));
  expect(await print(await newMember(), body)).toMatchObject(
    refusal(403, 'Only its holder'),
  );
});

test('revocation shows at once, keeps its first date, stops printing, and can be undone', async () => {
  const { body } = await record({ email: member.email });
  await revoke(body, true);
  const revoked = await verifyCode(body.code);
  expect(revoked).toEqual({ ...body, revokedAt: expect.any(Number) });
  await revoke(body, true);
  expect(await verifyCode(body.code)).toEqual(revoked);
  expect(await print(member, body)).toMatchObject(refusal(409, 'revoked'));
  await revoke(body, false);
  expect(await verifyCode(body.code)).toEqual(body);
});

test('an erased credential is unknown, and revoking does not bring it back', async () => {
  const { body } = await record();
  await call(DELETE, { as: admin, params: { code: body.code } });
  expect(await revoke(body, true)).toMatchObject(refusal(404));
  expect(await print(admin, body)).toMatchObject(refusal(404));
  expect(await verifyCode(body.code)).toBeNull();
});

test('a credential whose revocation cannot be read does not pass for one that stands', async () => {
  jest.spyOn(console, 'warn').mockImplementation();
  const { body } = await record();
  const stored = document(`credentials/${body.code.replaceAll('-', '')}`);
  await stored.update({ revokedAt: 'last year' });
  expect(await verifyCode(body.code)).toBeNull();
  await stored.delete();
});

test('revoked orders name the holder’s entries that are still in good standing', async () => {
  const [id, { email }] = [unique(), await newMember()];
  const holder = `Sample ${id}`;
  const entry = {
    name: holder,
    order: 'Priest',
    received: 'Ordained',
    standing: 'good',
  };
  for (const [end, changes] of Object.entries({
    linked: { name: 'Sample Religious Name', email },
    named: {},
    retired: { standing: 'retired' },
    other: { name: `${holder} Junior` },
  }))
    await call(saveCleric, {
      as: admin,
      params: { id: id + end },
      json: { ...entry, ...changes },
    });
  const named = async ({ code }) =>
    (await search(code))[0].inGoodStanding?.map((each) => each.id);

  const { body: orders } = await record({ holder, email });
  const { body: award } = await record({ holder, email, kind: 'award' });
  expect(await named(orders)).toBeUndefined();
  for (const each of [orders, award]) await revoke(each, true);
  expect(await named(orders)).toEqual([`${id}linked`, `${id}named`]);
  expect(await named(award)).toBeUndefined();
});

test('an administrator can ask whether a try was recorded', async () => {
  const id = randomUUID();
  const found = async () =>
    (await call(GET, { as: admin, query: { id } })).body.items;
  expect(await found()).toEqual([]);
  const { body } = await record({ id });
  expect(await found()).toEqual([body]);
});
