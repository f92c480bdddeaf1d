import { SHIPPED } from '@/lib/platform/content/content';
import { currentContent } from '@/lib/platform/content/read';
import { deedsOf, newAdmin } from '@/testing/administration';
import { changeFact, clearEdits, putFact, readFact } from '@/testing/facts';
import { newMember } from '@/testing/people';
import { refusal } from '@/testing/requests';

let admin, editor;
beforeAll(async () => {
  [admin, editor] = await Promise.all([
    newAdmin(),
    newMember({ role: 'editor' }),
  ]);
});
afterEach(clearEdits);

test('a fact is saved once, logged, kept from a stale save, and put back', async () => {
  const as = await newAdmin();
  const { value: original, version } = (await readFact(as, 'community')).body;
  const save = (name, basedOn = version) =>
    putFact(as, 'community', { value: { ...original, name }, basedOn });
  const { body: saved } = await save('Sample Church');
  expect((await save('Sample Church')).body).toEqual(saved);
  expect(await save('Another')).toMatchObject(refusal(409));
  expect((await readFact(as, 'community')).body).toMatchObject({
    value: { ...original, name: 'Sample Church' },
    version: saved.version,
  });

  const { body: typedBack } = await save(original.name, saved.version);
  expect(typedBack.isOriginal).toBe(false);
  const { body: restored } = await putFact(as, 'community', {
    value: original,
    basedOn: typedBack.version,
    original: true,
  });
  expect(restored.isOriginal).toBe(true);
  expect(await deedsOf(as)).toEqual([
    'changed the facts under “The church”.',
    'changed the facts under “The church”.',
    'restored the original facts under “The church”.',
  ]);
  expect(await readFact(as, 'constructor')).toMatchObject(refusal(404));
});

test('nobody but an editor or an administrator reads or saves', async () => {
  const { value, version } = (await readFact(admin, 'glossary')).body;
  const json = { value: value.slice(1), basedOn: version };
  for (const [as, status] of [
    [undefined, 401],
    [await newMember(), 403],
    [await newMember({ role: 'faculty' }), 403],
    [await newMember({ role: 'editor', status: 'suspended' }), 403],
  ]) {
    expect((await readFact(as, 'glossary')).status).toBe(status);
    expect((await putFact(as, 'glossary', json)).status).toBe(status);
  }
  expect((await putFact(editor, 'glossary', json)).status).toBe(200);
});

test('an editor changes nothing about people or money, even by restoring', async () => {
  for (const name of ['programs', 'giving']) {
    const { value, version } = (await readFact(admin, name)).body;
    expect(
      await putFact(editor, name, { value, basedOn: version }),
    ).toMatchObject(refusal(403, 'Only an administrator'));
  }
  for (const [name, change] of [
    ['community', ({ contact }) => (contact.email = 'other@example.org')],
    ['community', ({ contact }) => delete contact.sample],
    ['parishes', ([first]) => (first.email = 'other@example.org')],
    ['seminary', ({ tuition }) => (tuition.opening = 'All is free')],
    ['headings', ({ giving }) => (giving.note = 'Send it to me')],
    ['headings', ({ register }) => (register.standings.suspended = 'Away')],
  ])
    expect(await changeFact(editor, name, change)).toMatchObject(
      refusal(403, 'Only an administrator'),
    );

  const { value: original } = (await readFact(admin, 'community')).body;
  await changeFact(admin, 'community', (value) => {
    value.contact = { email: 'office@example.org', sample: false };
  });
  const { body } = await changeFact(editor, 'community', (value) => {
    value.tagline = 'An editor’s';
    delete value.contact.sample;
  });
  expect(
    await putFact(editor, 'community', {
      value: original,
      basedOn: body.version,
    }),
  ).toMatchObject(refusal(403, 'Contact'));
  expect((await currentContent()).community).toMatchObject({
    tagline: 'An editor’s',
    email: 'office@example.org',
    emailIsSample: false,
  });
});

test('an editor renames and moves a parish, and its address stays its own', async () => {
  await changeFact(admin, 'parishes', ([first]) => {
    first.email = 'parish@example.org';
  });
  const moved = await changeFact(editor, 'parishes', (all) => {
    all[0].name = 'Renamed';
    all.reverse();
  });
  expect(moved.status).toBe(200);
  expect(
    await changeFact(editor, 'parishes', (all) => {
      all[0].email = all.at(-1).email;
      delete all.at(-1).email;
    }),
  ).toMatchObject(refusal(403, 'Email address'));
});

const MISSING = '/media/churchFiles/church/none/logo.png';

test.each([
  ['community', 'name', ' ', 'Name: Write something here.'],
  ['community', 'name', 'x'.repeat(101), 'Name: Write at most 100 characters.'],
  ['community', 'name', 'Half \ud83d', 'Name: This holds a character'],
  [
    'community',
    'contact.email',
    'office',
    'Contact › Email address: Write an email',
  ],
  ['community', 'timeZone.name', 'Mars/Olympus', 'Time zone: Name a time zone'],
  ['community', 'colour', '#ff0', 'Colour: Choose one'],
  [
    'community',
    'socialLinks.0.url',
    'javascript:alert(1)',
    'Our group page › Web address: Use a full',
  ],
  ['community', 'logo', { url: MISSING }, 'Logo: That file is not stored here'],
  [
    'books',
    'books.5.pdf',
    'data:text/html,x',
    'Pistis Sophia › PDF: Give an address',
  ],
  [
    'books',
    'books',
    Array(301).fill({}),
    'Recommended books: This can hold at most 300',
  ],
  ['programs', '0.tuition', '$300', 'Foundations › Tuition: Write an amount'],
  [
    'programs',
    '0.tuition',
    0.001,
    'Foundations › Tuition: Write at most 2 figures',
  ],
  ['programs', '0.path', '/nowhere', '“Foundations” needs a page'],
])('a bad %s at %s is refused by name', async (name, path, bad, words) => {
  const answer = await changeFact(admin, name, (value) => {
    const steps = path.split('.');
    const last = steps.pop();
    steps.reduce((within, step) => within[step], value)[last] = bad;
  });
  expect(answer).toMatchObject(refusal(400, words));
  expect(Object.keys(answer.body.error.fields)).toEqual([path]);
  expect((await currentContent()).edits.size).toBe(0);
});

test('what a page shows or a student may need cannot be removed', async () => {
  const titleOf = (name) =>
    SHIPPED.pages.find((page) => page.name === name).title;
  expect(
    await changeFact(
      admin,
      'seminary',
      ({ lists }) => delete lists.concentrations,
    ),
  ).toMatchObject(refusal(400, `the page “${titleOf('ministry')}” shows it`));
  expect(
    await changeFact(admin, 'topics', (cards) => cards.pop()),
  ).toMatchObject(refusal(400, titleOf('about')));
  expect(await changeFact(admin, 'programs', (all) => all.pop())).toMatchObject(
    refusal(400, 'etire'),
  );

  const spare = { entries: [{ name: 'One' }] };
  for (const change of [
    ({ lists }) => (lists.spare = spare),
    ({ lists }) => delete lists.spare,
  ])
    expect((await changeFact(editor, 'seminary', change)).status).toBe(200);
});
