import { randomUUID } from 'node:crypto';
import { create as createQrCode } from 'qrcode';
import { DELETE as leave } from '@/app/api/account/route';
import * as clergy from '@/app/api/admin/clergy/[id]/route';
import * as managed from '@/app/api/admin/credentials/[code]/route';
import * as register from '@/app/api/admin/credentials/route';
import { GET as letter } from '@/app/api/clergy/[id]/letter/route';
import { GET as certificate } from '@/app/api/credentials/[code]/certificate/route';
import { GET as theirs } from '@/app/api/enrolments/[id]/transcript/route';
import { GET as own } from '@/app/api/studies/transcript/route';
import { absolute } from '@/lib/platform/config/server';
import { SHIPPED } from '@/lib/platform/content/content';
import { letterheadOf } from '@/lib/platform/content/terms';
import { newAdmin } from '@/testing/administration';
import { contentsOf } from '@/testing/pdf-contents';
import { newMember } from '@/testing/people';
import { call, refusal } from '@/testing/requests';
import { ANSWERS, apply, decide, reach, withdraw } from '@/testing/studies';
import { paperPdf } from './paper-pdf';
import { checkPaper } from './papers';
import { verifyCode } from './server';

let admin, dean, editor;
beforeAll(async () => {
  [admin, dean, editor] = await Promise.all([
    newAdmin(),
    newMember({ role: 'faculty' }),
    newMember({ role: 'editor' }),
  ]);
});

async function printed(request) {
  const { headers, body } = await request;
  expect(headers).toMatchObject({
    'content-type': 'application/pdf',
    'cache-control': 'private, no-store',
  });
  const contents = await contentsOf(body);
  return { ...contents, code: /(\w{4}-){3}\w{4}/.exec(contents.text)[0] };
}

const transcriptOf = (as, { record }) =>
  call(theirs, { as, params: { id: record } });
const revoke = (code) =>
  call(managed.PATCH, { as: admin, params: { code }, json: { revoked: true } });

describe('a transcript', () => {
  test('it gives a grade as last corrected, which only another teacher can do, to accepted work', async () => {
    const student = await reach('reading', dean);
    const step = SHIPPED.programs[0].steps[0].id;
    const regrade = (as, grade) =>
      decide(as, student, 'regraded', { step, grade });
    expect((await regrade(dean, 'B')).status).toBe(409);
    await decide(dean, student, 'accepted', { grade: 'Slip' });
    expect((await regrade(student, 'A+')).status).toBe(403);
    await regrade(dean, 'Second slip');
    const { body } = await regrade(dean, 'Merit');
    expect(body.stage).toBe('finished');
    expect(body.entries.flatMap(({ grade }) => grade ?? [])).toEqual([
      'Slip',
      'Second slip',
      'Merit',
    ]);
    const { text } = await printed(call(own, { as: student }));
    expect(text).toContain('Merit');
    expect(text).not.toMatch(/slip/i);
  });

  test('it gives work, grades and awards, and no feedback or money', async () => {
    const student = await reach('reading', dean);
    await decide(dean, student, 'accepted', {
      message: 'Praise.',
      grade: 'A-',
    });
    await decide(dean, student, 'tuition', { tuition: 'paid' });
    await decide(dean, student, 'issued');
    const { text, code, rectangles } = await printed(
      call(own, { as: student }),
    );
    const [{ name, award, steps }] = SHIPPED.programs;
    for (const words of [
      ...[ANSWERS.fullName, name, steps[0].title, 'A-', 'Work completed'],
      ...['March 1, 2024', SHIPPED.seminary.degreeStatement, 'Self-issued'],
      award,
    ])
      expect(text).toContain(words);
    const said = text + JSON.stringify((await checkPaper(code)).says);
    expect(said).not.toMatch(/Praise|\$|tuition|paid|Hammadi|@/i);

    const { size, data } = createQrCode(absolute(`/verify/${code}`)).modules;
    const [[left, top, side]] = rectangles;
    expect(
      rectangles.map(
        ([x, y]) =>
          Math.round((y - top) / side) * size + Math.round((x - left) / side),
      ),
    ).toEqual([...data.keys()].filter((at) => data[at]));
    expect((await printed(transcriptOf(dean, student))).text).toContain(
      'Issued by the faculty',
    );
  });

  test('its code goes on saying what it said, and tells of an award that was revoked since', async () => {
    const student = await reach('reading', dean);
    const take = async () => (await printed(call(own, { as: student }))).code;
    const [early, twin] = await Promise.all([take(), take()]);
    expect(twin).toBe(early);
    await decide(dean, student, 'accepted');
    const { credential } = (await decide(dean, student, 'issued')).body;
    const late = await take();
    expect((await checkPaper(early)).says).toMatchObject({
      programs: [{ status: 'studying', work: [{ accepted: null }] }],
      awards: [],
    });
    expect((await checkPaper(late)).lapsed).toEqual([]);
    await revoke(credential.code);
    expect((await checkPaper(late)).lapsed).toHaveLength(1);
    expect((await checkPaper(await take())).says.awards).toEqual([]);
  });

  test('it bears the name that the faculty admitted, and no application that they did not', async () => {
    const student = await reach('writing', dean);
    await withdraw(student);
    await apply(student, { fullName: 'Sample Impostor' });
    await apply({ ...student, program: 'certificate' });
    const { code } = await printed(call(own, { as: student }));
    expect((await checkPaper(code)).says).toMatchObject({
      holder: ANSWERS.fullName,
      programs: [{ name: 'Foundations', status: 'withdrawn' }],
    });
    expect(await call(own, { as: await reach('applied', dean) })).toMatchObject(
      refusal(404, 'admitted'),
    );
  });

  test('a visitor, another student and an editor cannot have it', async () => {
    const [student, other] = [
      await reach('writing', dean),
      await reach('writing', dean),
    ];
    expect((await call(own)).status).toBe(401);
    expect((await transcriptOf(undefined, student)).status).toBe(401);
    for (const as of [other, editor])
      expect(await transcriptOf(as, student)).toMatchObject(refusal(404));
  });

  test('an administrator can find, revoke and erase one by its code, and it goes with the account', async () => {
    const student = await reach('writing', dean);
    const take = async () => (await printed(call(own, { as: student }))).code;
    const code = await take();
    expect(
      (await call(register.GET, { as: admin, query: { q: code } })).body.items,
    ).toMatchObject([{ code, kind: 'transcript', holder: ANSWERS.fullName }]);
    await revoke(code);
    expect((await checkPaper(code)).revokedAt).toEqual(expect.any(Number));
    const next = await take();
    await call(managed.DELETE, { as: admin, params: { code } });
    expect(await checkPaper(code)).toBeNull();
    expect((await checkPaper(next)).revokedAt).toBeNull();
    expect((await call(leave, { as: student })).body).toEqual({ done: true });
    expect(await checkPaper(next)).toBeNull();
  });

  test('a long one keeps every row within the margins, and each page says whose it is', async () => {
    const work = Array.from({ length: 60 }, (_, at) => ({
      title: `Ἡ Σοφία ${at}. ${'Unbroken'.repeat(at % 12)}`,
      accepted: '2024-03-01',
      grade: 'With distinction',
    }));
    const program = { name: 'Sample', admitted: '2020-01-06', ended: null };
    const bytes = await paperPdf({
      id: '01AB23CD45EF67GH',
      date: '2024-03-02',
      issuer: 'church',
      letterhead: letterheadOf(SHIPPED),
      says: {
        kind: 'transcript',
        holder: 'Ⲑⲱⲙⲁⲥ Θεοδωρακόπουλος 福',
        programs: [{ ...program, status: 'studying', work }],
        awards: [],
      },
    });
    const { pages } = await contentsOf(bytes);
    expect(pages).toBeGreaterThan(2);
    let whole = '';
    for (let page = 0; page < pages; page++) {
      const { text, runs } = await contentsOf(bytes, page);
      expect(text).toContain('Ⲑⲱⲙⲁⲥ Θεοδωρακόπουλος ?');
      expect(text).toContain(`67GH · Page ${page + 1} of ${pages}`);
      expect(
        runs.filter(({ left, right, y }) => left < 71 || right > 541 || y < 36),
      ).toEqual([]);
      whole += text.replaceAll(' ', '');
    }
    for (const { title } of work)
      expect(whole).toContain(title.replaceAll(' ', ''));
    expect(whole).toContain('Aquestionmarkmaystand');
  });
});

describe('a letter of good standing', () => {
  async function newCleric(fields) {
    const params = { id: randomUUID() };
    let basedOn = null;
    const entry = { name: 'Sample Θωμᾶς', order: 'Priest', date: '1987-06-07' };
    async function save(changes) {
      const json = {
        ...entry,
        received: 'Ordained',
        standing: 'good',
        basedOn,
      };
      const { body } = await call(clergy.PUT, {
        as: admin,
        params,
        json: { ...json, ...fields, ...changes },
      });
      basedOn = body.updatedAt;
    }
    await save({});
    return { params, save, ask: (as) => call(letter, { as, params }) };
  }

  test('its check shows the standing of today', async () => {
    const priest = await newMember();
    const { params, save, ask } = await newCleric({ email: priest.email });
    const { text, code } = await printed(ask(priest));
    expect(text).toMatch(/on \w+ \d+, \d{4}, Sample Θωμᾶς is .* good standing/);
    expect(text).toContain('June 7, 1987');
    expect((await checkPaper(code)).standing).toBe('good');

    await save({ standing: 'suspended' });
    expect((await checkPaper(code)).standing).toBe('suspended');
    for (const as of [priest, admin])
      expect(await ask(as)).toMatchObject(refusal(409, 'good standing'));
    await save({ name: 'Sample Successor', email: '' });
    expect((await checkPaper(code)).standing).toBeNull();
    await call(clergy.DELETE, { as: admin, params });
    expect(await checkPaper(code)).toBeNull();
  });

  test('only the cleric and an administrator can have it, and it says which did', async () => {
    const priest = await newMember();
    const { ask } = await newCleric({ email: priest.email });
    expect((await ask(undefined)).status).toBe(401);
    for (const as of [await newMember(), editor, dean])
      expect(await ask(as)).toMatchObject(refusal(404));
    expect((await printed(ask(priest))).text).toContain('Self-issued');
    expect((await printed(ask(admin))).text).not.toContain('Self-issued');
    for (const fields of [{ email: admin.email }, { name: admin.name }])
      expect(
        (await printed((await newCleric(fields)).ask(admin))).text,
      ).toMatch(/Self-issued.* is an administrator/);
  });
});

test('a credential that an administrator records for themselves is marked wherever it shows', async () => {
  const as = await newAdmin();
  const record = async (fields) => {
    const json = { kind: 'award', award: 'Sample Doctorate', ...fields };
    const { body } = await call(register.POST, {
      as,
      json: { id: randomUUID(), date: '2020-01-06', ...json },
    });
    return verifyCode(body.code);
  };
  const linked = await record({ holder: 'Sample Alias', email: as.email });
  expect(linked.selfIssued).toBe(true);
  expect((await record({ holder: `Dr ${as.name}` })).selfIssued).toBe(true);
  expect(await record({ holder: 'Sample Other' })).not.toHaveProperty(
    'selfIssued',
  );
  const params = { code: linked.code };
  expect((await printed(call(certificate, { as, params }))).text).toContain(
    'Self-issued',
  );
  expect((await printed(call(own, { as }))).text).toContain(
    'Sample Doctorate (self-issued)',
  );
});
