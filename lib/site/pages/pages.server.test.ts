import { versionInWords } from '@/lib/features/pages/wording';
import { shownIn } from '@/lib/platform/content/navigation';
import { currentContent } from '@/lib/platform/content/read';
import { shareTitle } from '@/lib/site/seo/share-title';
import { deedsOf, newAdmin } from '@/testing/administration';
import { everyHandler, request } from '@/testing/every-route';
import { clearPages, contentApi } from '@/testing/pages';
import { newMember, unique } from '@/testing/people';
import { upload, view } from '@/testing/pictures';
import { readSitemap } from '@/testing/posts';
import { call, refusal } from '@/testing/requests';
import { document } from '@/testing/stored';
import { pageToPreview } from './preview';

const WORDS = { title: 'Retreats', description: 'A sample.', body: 'Come.' };

let as;
beforeEach(async () => void (as = await newAdmin()));
afterEach(clearPages);

const api = (method, path, body?) => contentApi(as, method, path, body);
const read = async (path) => (await api('GET', path)).body;
const versionOf = async (name) => (await read(`pages/${name}`)).version ?? null;
const put = async (name, fields = {}) =>
  api('PUT', `pages/${name}`, {
    ...WORDS,
    basedOn: await versionOf(name),
    ...fields,
  });
const patch = async (name, settings) =>
  api('PATCH', `pages/${name}`, {
    ...settings,
    basedOn: await versionOf(name),
  });
const remove = async (name) =>
  api('DELETE', `pages/${name}?basedOn=${await versionOf(name)}`);
const restore = async (name, revision) =>
  api('POST', `pages/${name}/restore`, {
    revision,
    basedOn: await versionOf(name),
  });
const historyOf = async (name) => (await read(`history/pages/${name}`)).items;
const shown = async (name) =>
  (await currentContent()).pages.find((page) => page.name === name);
const PROPOSAL = { ...WORDS, page: '', path: '/retreats', basedOn: null };
const draft = (id, fields = {}) =>
  api('PUT', `drafts/${id}`, { ...PROPOSAL, replaces: null, ...fields });

test('a page is made once, and a stale edit overwrites nothing', async () => {
  const made = await put('retreats');
  expect(made.body).toEqual({ ...WORDS, version: expect.any(String) });
  expect((await put('retreats', { basedOn: null })).body).toEqual(made.body);
  expect(await shown('retreats')).toMatchObject({ path: '/retreats' });

  const basedOn = made.body.version;
  const both = await Promise.all(
    ['One.', 'Two.'].map((body) => put('retreats', { body, basedOn })),
  );
  expect(both.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(await read('pages/retreats')).toEqual(
    both.find(({ status }) => status === 200).body,
  );
  expect(await put('about', { basedOn: null })).toMatchObject(refusal(409));
  expect(await deedsOf(as)).toEqual([
    'added the page “Retreats”.',
    'edited the page “Retreats”.',
  ]);
});

test('an edit keeps the page’s settings, and untouched words go on following the file', async () => {
  const { version, ...words } = await read('pages/formation');
  await put('formation', { ...words, title: 'Shaping' });
  const page = await shown('formation');
  expect(page).toMatchObject({
    title: 'Shaping',
    path: '/seminary/formation',
    inMenu: false,
  });
  expect(page.body).toBeUndefined();
  expect((await read('pages/formation')).body).toBe(words.body);
});

test('what would harm the site is refused, with why', async () => {
  const refusals = [
    [await put('about', { body: 'Fine.\n\n<Nonesuch />' }), 'Line 3'],
    [
      await put('about', { body: '![A bell](/media/blogImages/a/b/c)' }),
      'Line 1: This picture',
    ],
    [await put('about', { body: 'x'.repeat(100_001) }), '100,000'],
    [await put('admin'), 'needs the address /admin'],
    [await put('Admin'), 'needs the address /Admin'],
    [await put('blogs'), 'only its title and description'],
    [await patch('contact', { path: '/write' }), 'cannot be moved'],
    [await remove('home'), 'cannot be moved'],
    [await patch('foundations', { hidden: true }), 'another page'],
    [await patch('about', { path: '/glossary' }), '“Glossary” has the address'],
  ];
  for (const [answer, words] of refusals)
    expect(answer).toMatchObject(refusal(400, words));
  expect((await currentContent()).edits.size).toBe(0);
  await put('blogs', { body: '' });
  expect(await shown('blogs')).toMatchObject({ title: 'Retreats' });
});

test('menus and programs follow a moved page, and its old addresses make no loop', async () => {
  for (const path of ['/first', '/second', '/first'])
    await patch('foundations', { path });
  const content = await currentContent();
  expect((await shown('foundations')).formerPaths).toEqual([
    '/seminary/foundations',
    '/second',
  ]);
  expect(shownIn(content, 'seminary')).toContainEqual(
    expect.objectContaining({ label: 'Foundations', href: '/first' }),
  );
  expect(content.programs.map(({ path }) => path)).toContain('/first');
  expect(await put('second')).toMatchObject(refusal(400, 'an old address'));

  await restore('foundations', 'original');
  expect(await shown('foundations')).toMatchObject({
    path: '/seminary/foundations',
    formerPaths: ['/second', '/first'],
  });
});

test('he is told what links to a page, which is then nowhere to be found until it is brought back', async () => {
  await put('retreats', { body: 'See [our privacy](/privacy#top).' });
  expect((await read('pages/privacy/links')).links).toEqual(
    expect.arrayContaining([
      'The footer, which will leave it out',
      'The page “Retreats”',
    ]),
  );
  await patch('privacy', { hidden: true });
  expect(
    JSON.stringify([
      shownIn(await currentContent(), 'footer'),
      await readSitemap(),
    ]),
  ).not.toContain('/privacy');
  expect(await shareTitle('/privacy')).toBeUndefined();

  const body =
    '[a](/privacy) [b](/about) [c](/posts/none) [d](/meta) [e](https://example.org/x) [f](/retreats)';
  expect(
    (
      await api('POST', 'page-check', {
        ...PROPOSAL,
        body,
        path: '/seminary/retreats',
      })
    ).body,
  ).toEqual({
    name: 'retreats-2',
    deadLinks: ['/privacy', '/posts/none'],
  });

  await remove('retreats');
  expect(await api('GET', 'pages/retreats')).toMatchObject(refusal(404));
  const [{ title, deletion }] = (await read('pages')).deleted;
  expect(title).toBe('Retreats');
  await restore('retreats', deletion);
  expect((await shown('retreats')).body).toContain('our privacy');
});

test('history says who changed what, and restores a version or the original as a new revision', async () => {
  const original = await read('pages/about');
  await put('about', { body: 'First.\n\n<ProgramTable />' });
  await put('about', { body: 'Second.' });
  const [second, first] = await historyOf('about');
  expect(second).toMatchObject({ by: as.name, present: true });
  const { before, value } = await read(`history/pages/about/${second.id}`);
  expect(versionInWords(before)).toMatch(/^[^<{]*First\.[^<{]+$/);
  expect(value.body).toBe('Second.');
  expect(await restore('privacy', first.id)).toMatchObject(refusal(404));

  await restore('about', first.id);
  expect((await shown('about')).body).toContain('First.');
  await restore('about', 'original');
  expect(await read('pages/about')).toEqual({
    ...original,
    version: expect.any(String),
  });
  expect((await historyOf('about')).map(({ action }) => action)).toEqual([
    'original',
    'saved',
    'saved',
    'saved',
  ]);
});

test('he is told of a changed original until he keeps his own', async () => {
  await put('about');
  const [{ id }] = await historyOf('about');
  const next = unique();
  const stored = (await document(`contentRevisions/${id}`).get()).data();
  await document(`contentRevisions/${next}`).set({
    ...stored,
    id: next,
    over: 'an-earlier-file',
  });
  await document('contentState/site').set({ heads: [next] });
  const told = async () =>
    (await read('pages')).pages
      .filter((page) => page.originalChanged)
      .map(({ name }) => name);
  expect(await told()).toEqual(['about']);
  await restore('about', 'present');
  expect(await told()).toEqual([]);
  expect(await shown('about')).toMatchObject(WORDS);
});

test('a draft is not public, is never overwritten unseen, and goes when it is published', async () => {
  const first = (await draft('one', { page: 'retreats', body: '<Unfinished' }))
    .body;
  expect(await shown('retreats')).toBeUndefined();
  const second = (await draft('one', { page: 'retreats', replaces: first.at }))
    .body;
  expect(
    await draft('one', { body: 'Other.', replaces: first.at }),
  ).toMatchObject(refusal(409));
  expect(await api('DELETE', `drafts/one?at=${first.at}`)).toMatchObject(
    refusal(409),
  );

  await put('retreats', { draft: first });
  expect((await read('page-form?page=retreats')).otherDrafts).toMatchObject([
    { id: 'one', by: as.name },
  ]);
  await put('retreats', { draft: second });
  expect((await read('drafts')).items).toEqual([]);
});

test('a member’s picture in a page is public, and outlasts its upload and its uploader', async () => {
  const editor = await newMember({ role: 'editor' });
  const { url } = (await upload(editor, { kind: 'blog', id: 'bell' })).body;
  await contentApi(editor, 'PUT', 'drafts/one', {
    ...PROPOSAL,
    body: `![A bell](${url})`,
    replaces: null,
  });
  const { body } = (await read('page-form?draft=one')).draft;
  const [kept] = /\/media\/[^#)]+/.exec(body);
  expect(kept).not.toContain(editor.uid);

  await request(editor, 'DELETE', '/api/pictures/blog/bell');
  while ((await request(editor, 'DELETE', '/api/account')).body.done === false);
  expect((await view(url)).status).toBe(404);
  expect((await read('drafts')).items).toMatchObject([
    { by: 'a former member' },
  ]);
  await put('retreats', { body });
  expect((await view(kept)).headers['cache-control']).toContain('public');
});

test('nobody but an editor or an administrator reads, previews or changes any of it', async () => {
  const routes = everyHandler().filter(({ route }) =>
    /content\/(page|drafts|history)/.test(route),
  );
  expect(routes.length).toBeGreaterThan(10);
  const wrong = [
    undefined,
    await newMember(),
    await newMember({ role: 'faculty' }),
    await newMember({ role: 'editor', status: 'suspended' }),
  ];
  for (const person of wrong) {
    const answers = await Promise.all(
      routes.map(({ handler, params }) =>
        call(handler, { as: person, params, json: PROPOSAL }),
      ),
    );
    expect([...new Set(answers.map(({ status }) => status))]).toEqual([
      person ? 403 : 401,
    ]);
    await expect(
      pageToPreview(person && `Bearer ${person.token}`, PROPOSAL),
    ).rejects.toMatchObject({
      code: person ? 'forbidden' : 'signed-out',
    });
  }
  expect(await pageToPreview(`Bearer ${as.token}`, PROPOSAL)).toMatchObject(
    WORDS,
  );
});

test('a hidden page stays hidden when its earlier words are restored', async () => {
  await put('retreats');
  const [first] = await historyOf('retreats');
  await patch('retreats', { hidden: true });
  await put('retreats', { body: 'Half mended.' });
  expect((await restore('retreats', first.id)).body.body).toBe(WORDS.body);
  expect(await shown('retreats')).toBeUndefined();
});

test('an editor cannot change the page about giving', async () => {
  const body = { ...WORDS, basedOn: await versionOf('give') };
  const editor = await newMember({ role: 'editor' });
  expect(await contentApi(editor, 'PUT', 'pages/give', body)).toMatchObject(
    refusal(403, 'about giving'),
  );
  expect((await api('PUT', 'pages/give', body)).status).toBe(200);
});
