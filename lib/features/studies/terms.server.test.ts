import { verifyPaper } from '@/lib/features/credentials/server';
import { SHIPPED } from '@/lib/platform/content/content';
import { offeredIn } from '@/lib/platform/content/programs';
import { currentContent } from '@/lib/platform/content/read';
import { contentState } from '@/lib/platform/content/records';
import { AppError } from '@/lib/shared/errors';
import { pinAtStart } from '@/lib/site/pin-at-start';
import { newAdmin } from '@/testing/administration';
import { changeFact, clearEdits } from '@/testing/facts';
import { refusal } from '@/testing/requests';
import { document, storedDocument } from '@/testing/stored';
import {
  ANSWERS,
  apply,
  decide,
  handIn,
  historyOf,
  newStudent,
  reach,
  recordOf,
  saveDraft,
  withdraw,
} from '@/testing/studies';
import { markOfTerms } from './terms';

const [foundations] = SHIPPED.programs;
const DEFENCE = { id: 'defence', title: 'Defence', description: 'Defend it.' };
const AS_SHIPPED = { programName: 'Foundations', fee: '$300.00', steps: [{}] };

let admin;
beforeAll(async () => {
  admin = await newAdmin();
  await document('releasedTerms/site').delete();
});
afterEach(async () => {
  await clearEdits();
  await document('releasedTerms/site').delete();
});

const seenBy = async (student) => (await recordOf(student, student)).body;
const paperOf = async (student) =>
  verifyPaper((await historyOf(student)).at(-1).code);

async function change(name: string, how) {
  expect((await changeFact(admin, name, how)).status).toBe(200);
}
const changeFoundations = (fields) =>
  change('programs', (programs) => Object.assign(programs[0], fields));
const HARDER = {
  name: 'Beginnings',
  award: 'Another award',
  tuition: 450,
  steps: [...foundations.steps, DEFENCE],
};

test('an edit reaches nobody who has applied, and everybody who applies later', async () => {
  const [waiting, finished] = [
    await reach('applied', admin),
    await reach('finished', admin),
  ];
  await changeFoundations(HARDER);

  await decide(admin, waiting, 'admitted');
  expect(await seenBy(waiting)).toMatchObject({
    ...AS_SHIPPED,
    tuition: 'due',
  });
  expect(await seenBy(finished)).toMatchObject({
    ...AS_SHIPPED,
    stage: 'finished',
  });
  await decide(admin, finished, 'issued');
  expect((await paperOf(finished)).award).toBe(foundations.award);

  expect(await seenBy(await reach('finished', admin))).toMatchObject({
    programName: 'Beginnings',
    fee: '$450.00',
    stage: 'writing',
    steps: [{ state: 'done' }, { state: 'next' }],
  });
});

test('an application is refused if its page showed other terms, unless it has landed already', async () => {
  const [early, late] = [await newStudent(), await newStudent()];
  const sent = { id: 'once', shown: markOfTerms(foundations) };
  await apply(early, sent);
  await changeFoundations({ tuition: 450 });
  expect((await apply(early, sent)).status).toBe(200);
  expect(await apply(late, sent)).toMatchObject(refusal(409, '$450.00'));
  expect(await historyOf(late)).toEqual([]);

  const shown = markOfTerms((await currentContent()).programs[0]);
  expect((await apply(late, { shown })).status).toBe(200);
});

test('no application is recorded while the edits cannot be read', async () => {
  const student = await newStudent();
  jest
    .spyOn(contentState, 'read')
    .mockRejectedValue(new AppError('unavailable', 'Down.'));
  expect((await apply(student)).status).toBe(503);
  expect(await historyOf(student)).toEqual([]);
});

test('someone who returns takes the new terms on admission, and does not pay twice', async () => {
  const [owing, paid] = [
    await reach('writing', admin),
    await reach('finished', admin),
  ];
  await decide(admin, paid, 'tuition', { tuition: 'paid' });
  await changeFoundations(HARDER);
  for (const student of [owing, paid]) {
    await withdraw(student);
    await apply(student);
    expect((await seenBy(student)).fee).toBe('$300.00');
    await decide(admin, student, 'admitted');
  }
  expect(await seenBy(owing)).toMatchObject({ fee: '$450.00', tuition: 'due' });
  expect(await seenBy(paid)).toMatchObject({
    fee: '$300.00',
    tuition: 'paid',
    steps: [{ state: 'done' }, { state: 'next' }],
  });
});

test('a retired program takes no applications and leaves the lists, while its students go on', async () => {
  const [student, gone] = [
    await reach('writing', admin),
    await reach('applied', admin),
  ];
  await withdraw(gone);
  await changeFoundations({ retired: true });
  expect(offeredIn(await currentContent()).map(({ id }) => id)).not.toContain(
    'foundations',
  );
  expect(await apply(gone)).toMatchObject(refusal(409, 'no longer takes'));
  expect(await saveDraft(gone, ANSWERS)).toMatchObject(refusal(409));
  expect((await seenBy(gone)).open).toEqual([]);
  expect((await handIn(student)).status).toBe(200);
  expect(
    await changeFact(admin, 'programs', (all) => all.shift()),
  ).toMatchObject(refusal(400, 'Retire it'));
});

test('a new program leads to a certificate, which keeps what it said of the church', async () => {
  await change('programs', (programs) =>
    programs.push({
      ...programs[0],
      id: 'coptic',
      name: 'Coptic',
      award: 'Diploma in Coptic',
    }),
  );
  await change('community', (church) =>
    Object.assign(church, { name: 'Sample Church', colour: 'blue' }),
  );
  const student = await reach('awarded', admin, await newStudent('coptic'));
  await change('community', (church) =>
    Object.assign(church, { name: 'Renamed', colour: 'green' }),
  );
  expect(await paperOf(student)).toMatchObject({
    award: 'Diploma in Coptic',
    letterhead: { church: 'Sample Church', colour: 'blue', logo: null },
  });
});

test.each([
  ['the first edit', () => changeFoundations(HARDER)],
  ['the start of the server', pinAtStart],
])(
  'records from the first release keep the shipped terms through a deploy, once pinned by %s',
  async (_, pin) => {
    const student = await reach('awarded', admin);
    const history = (await historyOf(student)).map(({ terms, ...act }) => act);
    await document(`enrolments/${student.record}`).update({ history });
    const credential = `credentials/${history.at(-1).code}`;
    const { letterhead, ...released } = await storedDocument(credential);
    await document(credential).delete();
    await document(credential).set(released);
    expect(await storedDocument('releasedTerms/site')).toBeUndefined();

    await pin();
    const { community } = SHIPPED;
    jest.replaceProperty(SHIPPED, 'programs', [{ ...foundations, ...HARDER }]);
    jest.replaceProperty(SHIPPED, 'community', {
      ...community,
      name: 'Renamed',
    });
    expect(await seenBy(student)).toMatchObject({
      ...AS_SHIPPED,
      stage: 'awarded',
    });
    expect((await paperOf(student)).letterhead.church).toBe(community.name);
  },
);
