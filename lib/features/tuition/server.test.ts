import { randomUUID } from 'node:crypto';
import { parse } from 'csv-parse/sync';
import { DELETE as leave } from '@/app/api/account/route';
import { PATCH as place } from '@/app/api/admin/payments/[id]/route';
import { GET as strays } from '@/app/api/admin/payments/route';
import { GET as attention } from '@/app/api/attention/route';
import { GET as receipt } from '@/app/api/enrolments/[id]/ledger/[entry]/receipt/route';
import { GET, POST } from '@/app/api/enrolments/[id]/ledger/route';
import { POST as webhook } from '@/app/api/payments/stripe/route';
import { GET as exported } from '@/app/api/tuition/export/route';
import { GET as books } from '@/app/api/tuition/route';
import { AppError } from '@/lib/shared/errors';
import { deedsOf, logLines, newAdmin } from '@/testing/administration';
import { changeFact, clearEdits } from '@/testing/facts';
import { everythingStored, tracesOf } from '@/testing/holdings';
import { noticesOf } from '@/testing/notices';
import { contentsOf } from '@/testing/pdf-contents';
import { newMember, unique } from '@/testing/people';
import { call, refusal } from '@/testing/requests';
import { document } from '@/testing/stored';
import { checkoutSession, signedEvent, WEBHOOK_SECRET } from '@/testing/stripe';
import {
  ANSWERS,
  apply,
  decide,
  newStudent,
  reach,
  recordOf,
  saveDraft,
} from '@/testing/studies';
import { enrolments } from '../studies/records';
import { TUITION_LIMITS } from './limits';

let admin, dean, editor;
beforeAll(async () => {
  process.env.STRIPE_WEBHOOK_SECRET = WEBHOOK_SECRET;
  [admin, dean, editor] = await Promise.all([
    newAdmin(),
    newMember({ role: 'faculty' }),
    newMember({ role: 'editor' }),
  ]);
});

async function admitted(fullName = ANSWERS.fullName, standing = {}) {
  const student = await newStudent('foundations', standing);
  await apply(student, { fullName });
  await decide(dean, student, 'admitted');
  return student;
}

const read = (as, { record }) => call(GET, { as, params: { id: record } });
const ledgerOf = async (student) => (await read(student, student)).body;
const enter = async (student, fields, as = dean) =>
  call(POST, {
    as,
    params: { id: student.record },
    json: {
      id: randomUUID(),
      basedOn: fields.basedOn ?? (await ledgerOf(student)).version,
      ...(!fields.of && { type: 'payment', date: '2024-03-01' }),
      ...fields,
    },
  });
const reverse = (student, of) => enter(student, { type: 'reversal', of });
const receiptOf = (as, { record }, entry) =>
  call(receipt, { as, params: { id: record, entry } });

function report(session, options = {}) {
  const { payload, headers } = signedEvent(session, options);
  return call(webhook, { bytes: payload, headers });
}

const strayOf = async ({ payment_intent }, show = 'waiting') => {
  const found = [];
  let after;
  do {
    const query = { show, ...(after && { after }) };
    const { body } = await call(strays, { as: admin, query });
    found.push(...body.items.filter(({ stripe }) => stripe === payment_intent));
    after = body.next;
  } while (after);
  return found;
};
const put = ({ id }, json, as = admin) =>
  call(place, { as, params: { id }, json });

describe('the ledger', () => {
  test('a part payment, a waiver, a refund and a reversal each move the balance, and are logged', async () => {
    const as = await newAdmin();
    const student = await admitted();
    const states = [];
    for (const fields of [
      { id: 'cheque', cents: 10_001 },
      { type: 'waiver', cents: 19_999 },
      { id: 'back', type: 'refund', cents: 1 },
      { type: 'reversal', of: 'entry-back' },
    ]) {
      await enter(student, fields, as);
      const { tuition, balance } = (await recordOf(student, student)).body;
      states.push(`${tuition} ${balance}`);
    }
    expect(states).toEqual(['due 19999', 'waived 0', 'due 1', 'waived 0']);
    expect((await ledgerOf(student)).lines).toMatchObject([
      { type: 'fee', change: 30_000 },
      { type: 'payment', change: -10_001, date: '2024-03-01' },
      { type: 'waiver' },
      { type: 'refund', change: 1, reversed: true },
      { type: 'reversal', change: -1 },
    ]);
    expect(await deedsOf(as)).toEqual(
      [
        'recorded a payment of $100.01',
        'recorded a waiver of $199.99',
        'recorded a refund of $0.01',
        'reversed a refund of $0.01',
      ].map(
        (deed) => `${deed} in the ledger of ${student.name} for “Foundations”.`,
      ),
    );
    expect(await noticesOf(student)).toContainEqual(
      expect.objectContaining({
        title: 'A payment of $100.01 is recorded for Foundations',
      }),
    );
  });

  test('a retry adds nothing, and of two teachers with one cheque the second is stopped', async () => {
    const student = await admitted();
    const cheque = { id: 'cheque', cents: 5000, basedOn: 1 };
    const tries = await Promise.all([1, 2].map(() => enter(student, cheque)));
    expect(tries.map(({ status }) => status)).toEqual([200, 200]);
    expect(await enter(student, { ...cheque, cents: 500 })).toMatchObject(
      refusal(409, 'first try was recorded'),
    );
    expect(
      await enter(student, { ...cheque, id: 'again' }, admin),
    ).toMatchObject(refusal(409, 'has changed'));
    expect(await ledgerOf(student)).toMatchObject({ balance: 25_000 });
  });

  test('what cannot be true is refused with the cause', async () => {
    const student = await admitted();
    await enter(student, { id: 'paid', cents: 10_000 });
    await enter(student, { id: 'back', type: 'refund', cents: 4000 });
    for (const [fields, cause] of [
      [{ cents: 10.5 }, 'whole cents'],
      [{ cents: 0 }, 'more than nothing'],
      [{ cents: 1e9 }, 'at most $1,000,000.00'],
      [{ cents: 1, date: '2999-01-01' }, 'in the future'],
      [{ cents: 1, note: 'a'.repeat(101) }, 'at most 100'],
      [{ type: 'waiver', cents: 24_001 }, '$240.00 that is owed'],
      [{ type: 'refund', cents: 6001 }, '$60.00 that has been paid'],
    ])
      expect(await enter(student, fields)).toMatchObject(refusal(400, cause));
    expect(await reverse(student, 'entry-paid')).toMatchObject(
      refusal(409, 'Reverse the refund first'),
    );
    expect(await reverse(student, 'fee-1')).toMatchObject(refusal(409, 'fee'));
    expect(await reverse(student, 'none')).toMatchObject(refusal(404));
    await reverse(student, 'entry-back');
    expect(await reverse(student, 'entry-back')).toMatchObject(
      refusal(409, 'already'),
    );
    expect((await ledgerOf(student)).balance).toBe(20_000);
  });

  test('Due, Paid and Waived settle what is left, and never undo a recorded payment', async () => {
    const student = await admitted();
    const mark = (tuition) => decide(dean, student, 'tuition', { tuition });
    await enter(student, { cents: 10_000 });
    for (const [tuition, balance] of [
      ['paid', 0],
      ['waived', 0],
      ['due', 20_000],
    ])
      expect((await mark(tuition)).body).toMatchObject({ tuition, balance });
    await enter(student, { cents: 20_000 });
    expect(await mark('due')).toMatchObject(refusal(409, 'Reverse those'));
    expect((await mark('paid')).body).toMatchObject({ balance: 0 });
  });

  test('a payment has a receipt until it is reversed, and nothing else has', async () => {
    const student = await admitted();
    const { body } = await enter(student, {
      id: 'a',
      cents: 12_050,
      note: 'Cheque 7',
    });
    const pdf = await receiptOf(student, student, 'entry-a');
    const { text } = await contentsOf(pdf.body);
    for (const words of [
      body.lines[1].receipt,
      ...[ANSWERS.fullName, 'Foundations', '$120.50', 'March 1, 2024'],
      ...['Cheque 7', '$179.50 to pay'],
    ])
      expect(text).toContain(words);
    expect(await receiptOf(dean, student, 'fee-1')).toMatchObject(refusal(404));
    await reverse(student, 'entry-a');
    expect(await receiptOf(dean, student, 'entry-a')).toMatchObject(
      refusal(409, 'reversed'),
    );
  });

  test('a visitor, another student and an editor reach no money, and nobody keeps their own', async () => {
    const student = await admitted();
    await enter(student, { id: 'a', cents: 1 });
    for (const [as, hidden, refused] of [
      [undefined, 401, 401],
      [await admitted(), 404, 403],
      [editor, 404, 403],
    ]) {
      const json = { id: 'b', basedOn: 2, type: 'reversal', of: 'entry-a' };
      const answers = await Promise.all([
        read(as, student),
        receiptOf(as, student, 'entry-a'),
        call(POST, { as, params: { id: student.record }, json }),
        ...[books, exported, strays].map((each) => call(each, { as })),
      ]);
      expect(answers.map(({ status }) => status)).toEqual([
        ...[hidden, hidden],
        ...[refused, refused, refused, refused],
      ]);
    }
    expect((await enter(student, { cents: 1 }, student)).status).toBe(403);
    const own = await admitted('Sample Bishop', { role: 'admin' });
    expect(await enter(own, { cents: 1 }, own)).toMatchObject(
      refusal(403, 'their own'),
    );
    expect((await ledgerOf(student)).balance).toBe(29_999);
  });

  test('a student who owes is told how to pay, by words and a link that only an administrator sets', async () => {
    const student = await admitted();
    const change = (facts) => {
      facts.howToPay = 'Send a cheque.';
      facts.paymentLink = 'buy.stripe.com/sample?locale=en';
    };
    try {
      expect((await changeFact(editor, 'seminary', change)).status).toBe(403);
      expect((await changeFact(admin, 'seminary', change)).status).toBe(200);
      expect((await ledgerOf(student)).howToPay).toEqual({
        instructions: 'Send a cheque.',
        link: `https://buy.stripe.com/sample?locale=en&client_reference_id=${student.record}`,
        automatic: true,
      });
      await changeFact(admin, 'programs', ([foundations]) => {
        foundations.paymentLink = 'https://buy.stripe.com/own';
      });
      expect((await ledgerOf(student)).howToPay.link).toContain('/own?');
      await enter(student, { cents: 30_000 });
      expect((await ledgerOf(student)).howToPay).toBeNull();
    } finally {
      await clearEdits();
    }
  });

  test('the totals follow the ledgers, and export as numbers beside names that stay text', async () => {
    const totals = async () => (await call(books, { as: dean })).body.totals;
    const before = await totals();
    const name = `=Σοφία ${unique()}`;
    await enter(await admitted(name), { cents: 30_050, note: '+1 cheque' });
    await enter(await admitted(), { type: 'waiver', cents: 10_000 });
    const after = await totals();
    expect(
      Object.fromEntries(
        Object.keys(after).map((key) => [key, after[key] - before[key]]),
      ),
    ).toEqual({
      fees: 60_000,
      payments: 30_050,
      waivers: 10_000,
      refunds: 0,
      balance: 19_950,
      owed: 20_000,
      credit: 50,
    });
    const rows = async (of) =>
      parse((await call(exported, { as: dean, query: { of } })).body, {
        bom: true,
      });
    const sheet = await rows('totals');
    expect(sheet).toContainEqual([
      ...[`'${name}`, 'Foundations'],
      ...['300.00', '300.50', '0.00', '0.00', '-0.50'],
    ]);
    expect(Number(sheet.at(-1).at(-1))).toBe(after.balance / 100);
    expect(await rows('entries')).toContainEqual([
      ...['2024-03-01', `'${name}`, 'Foundations', 'Payment', '-300.50', ''],
      ...[expect.stringMatching(/^\w{4}-\w{4}$/), '', "'+1 cheque"],
    ]);
  });
});

describe('Stripe', () => {
  const SUCCEEDED = { type: 'checkout.session.async_payment_succeeded' };

  test('a payment that is reported many times at once is recorded once, on the church’s day', async () => {
    const student = await admitted();
    const session = checkoutSession(student.record);
    const answers = await Promise.all(
      [{}, {}, SUCCEEDED, SUCCEEDED].map((each) => report(session, each)),
    );
    answers.push(await report(session));
    expect(answers.map(({ status }) => status)).toEqual(Array(5).fill(200));
    expect(await ledgerOf(student)).toMatchObject({
      tuition: 'paid',
      balance: 0,
      lines: [{}, { date: '2024-03-01', stripe: session.payment_intent }],
    });
    expect(
      (await logLines(admin)).filter(
        (line) => line.startsWith('Stripe') && line.includes(student.name),
      ),
    ).toHaveLength(1);

    await reverse(student, (await ledgerOf(student)).lines[1].id);
    await report(session);
    expect((await ledgerOf(student)).balance).toBe(30_000);
  });

  test('a bank transfer counts once it is paid, whichever event comes first', async () => {
    const student = await admitted();
    const [early, late, failed] = [100, 20, 3].map((amount_total) =>
      checkoutSession(student.record, { amount_total }),
    );
    const unpaid = (session, options = {}) =>
      report({ ...session, payment_status: 'unpaid' }, options);
    await unpaid(early);
    expect((await ledgerOf(student)).payments).toBe(0);
    await report(early, SUCCEEDED);
    await report(late, SUCCEEDED);
    await unpaid(late);
    await unpaid(failed);
    await unpaid(failed, { type: 'checkout.session.async_payment_failed' });
    expect((await report({}, { type: 'invoice.paid' })).status).toBe(200);
    expect((await ledgerOf(student)).payments).toBe(120);
  });

  test('a signature that is wrong, old, missing or of other words records nothing', async () => {
    const student = await admitted();
    const session = checkoutSession(student.record);
    const { payload, headers } = signedEvent(session);
    for (const answer of [
      await report(session, { secret: 'whsec_other' }),
      await report(session, { timestamp: Math.floor(Date.now() / 1e3) - 600 }),
      await call(webhook, { bytes: payload }),
      await call(webhook, { bytes: payload.replace('30000', '3'), headers }),
    ])
      expect(answer).toMatchObject(refusal(400, 'signed'));
    delete process.env.STRIPE_WEBHOOK_SECRET;
    const unset = await report(session);
    process.env.STRIPE_WEBHOOK_SECRET = WEBHOOK_SECRET;
    expect(unset).toMatchObject(refusal(403, 'not set'));
    expect((await ledgerOf(student)).payments).toBe(0);
    expect(await strayOf(session)).toEqual([]);
  });

  test('if the ledger cannot be reached Stripe is told so, and its next try is recorded', async () => {
    const student = await admitted();
    const session = checkoutSession(student.record);
    jest
      .spyOn(enrolments, 'transact')
      .mockRejectedValueOnce(new AppError('unavailable', 'Down.'));
    expect((await report(session)).status).toBe(503);
    await report(session);
    expect((await ledgerOf(student)).balance).toBe(0);
  });

  test('a payment that no ledger can take waits for an administrator, once', async () => {
    const [drafting, full] = [await newStudent(), await admitted()];
    await saveDraft(drafting, ANSWERS);
    await document(`enrolments/${full.record}`).update({
      ledger: Array.from({ length: TUITION_LIMITS.entries }, (_, at) => ({
        ...{ id: `entry-${at}`, type: 'payment', cents: 1, note: '' },
        ...{ by: dean.uid, at, after: 2, date: '2024-03-01' },
      })),
    });
    for (const reference of [null, 'a/b', drafting.record, full.record]) {
      const session = checkoutSession(reference);
      await Promise.all([report(session), report(session)]);
      expect(await strayOf(session)).toMatchObject([
        { amount: 30_000, name: 'Sample Payer', email: 'payer@example.org' },
      ]);
    }
    expect(
      (await call(attention, { as: admin })).body.payments,
    ).toBeGreaterThan(3);
    expect((await call(attention, { as: dean })).body.payments).toBe(0);
    expect((await noticesOf(admin))[0].title).toContain('$300.00 could not');
  });

  test('one in another currency can be set aside, and put in one ledger at its worth in dollars', async () => {
    const [student, other] = [await admitted(), await admitted()];
    const session = checkoutSession(student.record, { currency: 'eur' });
    await report(session);
    expect((await ledgerOf(student)).payments).toBe(0);
    const [stray] = await strayOf(session);
    expect(stray).toMatchObject({ currency: 'eur', student: student.uid });

    const placing = { enrolment: student.record, cents: 29_000 };
    for (const as of [dean, editor, student])
      expect((await put(stray, placing, as)).status).toBe(403);
    const own = await admitted('Sample Bishop', { role: 'admin' });
    expect(
      await put(stray, { ...placing, enrolment: own.record }, own),
    ).toMatchObject(refusal(403, 'their own'));
    await put(stray, { aside: true });
    expect(await strayOf(session)).toEqual([]);
    expect(await strayOf(session, 'aside')).toHaveLength(1);
    expect(await put(stray, { enrolment: student.record })).toMatchObject(
      refusal(400, 'in dollars'),
    );
    await put(stray, placing);
    expect((await put(stray, placing)).status).toBe(200);
    for (const late of [
      { ...placing, enrolment: other.record },
      { aside: false },
    ])
      expect(await put(stray, late)).toMatchObject(refusal(409, 'already'));
    await report(session);
    expect(await ledgerOf(student)).toMatchObject({
      balance: 1000,
      lines: [{}, { note: 'Through Stripe, as 300.00 EUR' }],
    });
    expect(await strayOf(session, 'aside')).toEqual([]);
  });

  test('a deleted account leaves its sums in the books and nothing of the person', async () => {
    const word = unique();
    const student = await admitted(`Sample ${word}`);
    const customer_details = { name: word, email: student.email };
    const [paid, foreign] = [{ amount_total: 5000 }, { currency: 'eur' }].map(
      (each) => checkoutSession(student.record, { ...each, customer_details }),
    );
    await report(paid);
    await report(foreign);
    await enter(student, { cents: 2500, note: word });
    const never = await reach('writing', dean);
    const totals = async () => (await call(books, { as: dean })).body.totals;
    const before = await totals();

    for (const as of [student, never])
      expect((await call(leave, { as })).body).toEqual({ done: true });
    await report(paid);
    expect(await totals()).toMatchObject({
      payments: before.payments,
      fees: before.fees - 30_000,
      waivers: before.waivers + 22_500,
      owed: before.owed - 52_500,
    });
    expect(await strayOf(paid)).toEqual([]);
    expect(await strayOf(foreign)).toMatchObject([{ name: '', student: null }]);
    const late = checkoutSession(student.record);
    await report(late);
    expect(await strayOf(late)).toHaveLength(1);
    expect(tracesOf({ ...student, word }, await everythingStored())).toEqual(
      [],
    );
  });
});
