import { openText } from '@/lib/features/library/reading';
import { readFinder } from '@/lib/platform/library/shelf';
import { letterDrawer } from '@/lib/platform/mail/draw';
import { SHIPPED } from '@/lib/platform/content/content';
import { lastWordOf } from '@/lib/shared/citations/mentions';
import { nextServices } from '@/lib/site/week/services';
import { deedsOf, newAdmin, setStanding } from '@/testing/administration';
import { bytesRead } from '@/testing/bytes-read';
import { request } from '@/testing/every-route';
import { newGathering } from '@/testing/gatherings';
import { everythingStored } from '@/testing/holdings';
import { verifyEachTokenOnce } from '@/testing/known-tokens';
import { clearPages, contentApi } from '@/testing/pages';
import { newMember, unique } from '@/testing/people';
import { edit, publish, readRss, readSitemap, remove } from '@/testing/posts';
import { refusal } from '@/testing/requests';
import { node } from '@/testing/stored';
import { paragraph, run, styled, wordFile } from '@/testing/word-files';
import {
  FOR_MEMBERS,
  publicOpening,
  publicReading,
  publicTexts,
} from './published';

verifyEachTokenOnce();

let admin, editor, member;
beforeAll(async () => {
  [admin, editor, member] = await Promise.all([
    newAdmin(),
    newMember({ role: 'editor' }),
    newMember(),
  ]);
});

const made: string[] = [];
afterEach(async () => {
  for (const id of made.splice(0))
    await request(admin, 'DELETE', `/api/admin/library/${id}`);
});

const SAYINGS =
  'Words.\n\n3. Within.\n4. Without [it],\n    and above.\n77. Light.';

function newText(fields = {}) {
  const id = unique();
  made.push(id);
  const name = `Q${id}`;
  const body = {
    title: `Sample ${id}`,
    names: [name],
    credit: 'A sample.',
    text: SAYINGS,
    ...fields,
  };
  return {
    id,
    name,
    save: (changes = {}, as = admin) =>
      request(as, 'PUT', `/api/admin/library/${id}`, { ...body, ...changes }),
    read: (address: string, as?) =>
      request(as, 'GET', `/api/library/${id}/${address}`),
  };
}

const stored = async (word: string) =>
  (await everythingStored()).filter((line) => line.includes(word));

test('a text is divided, read by anyone at its numbers, listed in the sitemap, and logged', async () => {
  const { id, name, save, read } = newText();
  expect((await save()).body).toMatchObject({ count: 3, division: 'numbers' });
  expect((await read('4')).body).toMatchObject({
    citation: `${name} 4`,
    passages: [{ key: 4, text: 'Without [it],\n    and above.' }],
    previous: { href: `/library/${id}/3` },
    next: { href: `/library/${id}/77` },
    context: `/library/${id}/0-77#p4`,
  });
  expect((await read('3-77')).body).toMatchObject({
    citation: `${name} 3–77`,
    next: null,
  });
  for (const address of ['5', '3-5', '77-3', 'x'])
    expect(await read(address)).toMatchObject(refusal(404, 'no such passage'));
  expect(await readSitemap()).toContain(`/library/${id}/77</loc>`);
  expect((await deedsOf(admin)).join()).toContain(
    `added the library’s text “Sample ${id}”`,
  );
});

test('only an administrator adds, opens or deletes one', async () => {
  const { id, save, read } = newText();
  await save();
  const path = `/api/admin/library/${id}`;
  for (const [as, status] of [
    [null, 401],
    [member, 403],
    [editor, 403],
  ]) {
    expect(await save({ text: '3. Spoilt.' }, as)).toMatchObject({ status });
    expect(await request(as, 'GET', path)).toMatchObject({ status });
    expect(await request(as, 'DELETE', path)).toMatchObject({ status });
    expect(
      await request(
        as,
        'POST',
        '/api/admin/library-file?name=a.txt',
        Buffer.from('A'),
      ),
    ).toMatchObject({ status });
  }
  expect((await read('3')).body.passages[0].text).toBe('Within.');
});

test('a text for members reaches no visitor, no cache and nobody who is suspended', async () => {
  const { id, name, save, read } = newText();
  await save();
  expect(await publicReading(id, '77')).toMatchObject({
    citation: `${name} 77`,
  });
  const card = async () =>
    (await request(null, 'GET', `/share/library/${id}`)).status;
  expect(await card()).toBe(200);
  await save({ membersOnly: true });
  expect(await card()).toBe(404);

  expect(await read('77', member)).toMatchObject({
    status: 200,
    headers: { 'cache-control': 'private, no-store' },
  });
  for (const address of ['77', '5', '77?citedBy'])
    expect(await read(address)).toMatchObject(refusal(401, 'for members'));
  expect(await request(null, 'GET', `/api/library/${id}`)).toMatchObject(
    refusal(401),
  );
  for (const status of ['pending', 'suspended'] as const)
    expect(await read('77', await newMember({ status }))).toMatchObject(
      refusal(403),
    );
  expect([
    await publicOpening(id),
    await publicReading(id, '77'),
    await publicReading(id, '5'),
  ]).toEqual(Array(3).fill(FOR_MEMBERS));
  expect(
    JSON.stringify([await publicTexts(), await readSitemap()]),
  ).not.toContain(id);
  for (const path of ['/api/library', '/api/shelf']) {
    expect(JSON.stringify(await request(null, 'GET', path))).not.toContain(id);
    expect(JSON.stringify(await request(member, 'GET', path))).toContain(id);
  }
  await node(`libraryTexts/${id}/membersOnly`).set('damaged');
  expect(await read('77')).toMatchObject(refusal(401));
});

test('a retry makes no change, a stale edit and a taken name are refused, and a slip makes nothing public', async () => {
  const { name, save } = newText();
  const { updatedAt } = (await save({ basedOn: null })).body;
  expect((await save({ basedOn: null })).body.updatedAt).toBe(updatedAt);
  expect(await save({ basedOn: null, text: '1. B' })).toMatchObject(
    refusal(400, 'already has'),
  );
  expect(await save({ basedOn: updatedAt, text: '1. B' })).toMatchObject({
    status: 200,
  });
  expect(await save({ basedOn: updatedAt, text: '1. C' })).toMatchObject(
    refusal(409, 'changed'),
  );
  expect(
    await newText().save({ names: `Other, ${name.toUpperCase()}.` }),
  ).toMatchObject(refusal(400, 'already a name'));
  expect(await save({ memberOnly: true })).toMatchObject(
    refusal(400, 'memberOnly'),
  );
  expect(await save({ names: ['Thomas 77'] })).toMatchObject(
    refusal(400, 'Leave out the number'),
  );
  expect(await save({ text: ' \n' })).toMatchObject(refusal(400, 'Paste'));
  expect(await save({ text: 'ⲁ'.repeat(2e6) })).toMatchObject(
    refusal(400, '5 MB'),
  );
});

test('of 300,000 words a reader is sent a few pages, Next leads through them all, and a shorter edition leaves nothing over', async () => {
  const word = unique();
  const verses = Array.from(
    { length: 6000 },
    (_, at) =>
      `${Math.floor(at / 600) + 1}:${(at % 600) + 1} ${'light '.repeat(49)}${word}`,
  );
  const { id, save, read } = newText({ text: verses.join('\n') });
  expect((await save()).body).toMatchObject({ count: 6000, doubts: [] });
  const opening = await bytesRead(() => openText(null, id));
  const verse = await bytesRead(() => read('9:500'));
  expect(verse.result.body.passages).toMatchObject([{ key: 9500 }]);
  expect(Math.max(opening.bytes, verse.bytes)).toBeLessThan(25_000);

  const keys = opening.result.passages.map(({ key }) => key);
  for (let { next } = opening.result; next;) {
    const { body } = await read(next.href.split('/')[3]);
    keys.push(...body.passages.map(({ key }) => key));
    next = body.next;
  }
  expect(keys).toHaveLength(6000);
  expect(new Set(keys).size).toBe(6000);

  await save({ text: SAYINGS });
  expect(await stored(word)).toEqual([]);
});

test('a passage lists the public pages and posts that cite it, from before its text too, until they no longer do', async () => {
  const { id, name, save, read } = newText();
  const author = await newMember();
  const cite = (title: string, content: string, more = {}) =>
    publish(author, {
      title: `${title} ${id}`,
      content,
      markdown: true,
      ...more,
    });
  const older = await cite('Older', `*${name}* 77`);
  // As the release stored it.
  await node('postMentions').remove();
  await save();
  const range = await cite('Range', `${name} 4–77`);
  await cite('Other', `${name} 3, at ${name} 77pm`);
  await cite('Draft', `${name} 77`, { draft: true });
  await contentApi(admin, 'PUT', `pages/${id}`, {
    title: `Page ${id}`,
    description: 'A page.',
    body: `See ${name} 77.`,
    basedOn: null,
  });
  const citing = async () =>
    (await read('77?citedBy')).body.citedBy.map(
      ({ label }) => label.split(' ')[0],
    );
  expect(await citing()).toEqual(['Page', 'Range', 'Older']);
  expect(await readRss()).toContain(`/library/${id}/4-77`);

  await clearPages();
  await edit(author, range, { content: 'Nothing.' });
  expect(await citing()).toEqual(['Older']);
  await setStanding(admin, author, { status: 'suspended' });
  expect(await citing()).toEqual([]);
  await setStanding(admin, author, { status: 'active' });
  await remove(author, older);
  expect(
    (await stored(older.id)).filter((line) => line.includes('postMentions')),
  ).toEqual([]);
});

test('a post that runs a name together is listed, however many later ones cite a namesake', async () => {
  const { name, save, read } = newText();
  await save({ names: [name, `Gos. ${name}`] });
  const cite = (content: string) => publish(member, { content });
  const posts = [await cite(`${name} 77`), await cite(`Gos${name} 77`)];
  const namesake = await cite(`Acts of ${name} 77`);
  const word = lastWordOf(name);
  const later = (value) =>
    Object.fromEntries(
      Array.from({ length: 120 }, (_, at) => [`${word}:9${at}`, value]),
    );
  await node('postMentions').update(
    later({ post: namesake.id, numbers: '77' }),
  );
  const { citedBy } = (await read('77?citedBy')).body;
  await node('postMentions').update(later(null));
  expect(citedBy.map(({ href }) => href)).toEqual(
    posts.map(({ slug }) => `/posts/${slug}`).reverse(),
  );
});

test('an event’s readings reach This week, outlast a save without them, and are links in email until the text is deleted', async () => {
  const { id, name, save } = newText();
  await save();
  const readings = `${name} 3–4`;
  const tomorrow = new Date(Date.now() + 86_400_000).toISOString().slice(0, 10);
  const event = await newGathering(editor, tomorrow, { readings });
  await event.edit({ readings: undefined, description: 'Vespers.' });
  expect(await nextServices()).toContainEqual(
    expect.objectContaining({ readings }),
  );
  await event.remove();

  const email = async () =>
    letterDrawer(
      SHIPPED.community,
      await readFinder(),
    )({ subject: '', parts: [{ text: readings }] }).html;
  expect(await email()).toMatch(
    new RegExp(`<a href="http[^"]+/library/${id}/3-4"`),
  );
  await request(admin, 'DELETE', `/api/admin/library/${id}`);
  expect(await email()).not.toContain('<a ');
});

describe('a file', () => {
  const open = (name: string, bytes: Buffer) =>
    request(admin, 'POST', `/api/admin/library-file?name=${name}`, bytes);

  test.each([
    Buffer.from('\ufeff1. “Café”\r\n'),
    Buffer.from('\ufeff1. “Café”\r\n', 'utf16le'),
    Buffer.from('1. \x93Caf\xe9\x94\r\n', 'latin1'),
  ])('is read as Notepad saves it (%#)', async (bytes) => {
    expect((await open('the_odes.txt', bytes)).body).toMatchObject({
      title: 'The Odes',
      content: '1. “Café”\n',
    });
  });

  test('from Word keeps its first heading, its numbers, its lines and its brackets', async () => {
    const file = wordFile(
      styled('Heading1', 'Chapter 1') +
        paragraph(
          `${run('3. He [said]')}<w:r><w:br/></w:r>${run('to them', '<w:i/>')}`,
        ) +
        paragraph('70. Bring it forth.'),
      {
        parts: {
          styles:
            '<w:style w:type="paragraph" w:styleId="Heading1"><w:name w:val="heading 1"/></w:style>',
        },
      },
    );
    expect((await open('a.docx', file)).body.content).toBe(
      '# Chapter 1\n\n3. He [said]\n*to them*\n\n70. Bring it forth.',
    );
  });

  test('from Word may be far longer than a post', async () => {
    const saying = 'light '.repeat(50).trim();
    const body = Array.from({ length: 6000 }, (_, at) =>
      paragraph(`${at + 1}. ${saying}`),
    );
    const { content } = (await open('a.docx', wordFile(body.join('')))).body;
    expect(content.split('\n\n').at(-1)).toBe(`6000. ${saying}`);
  });

  test('of another kind is refused, with what to do', async () => {
    expect(await open('a.pdf', Buffer.from('%PDF-1.4'))).toMatchObject(
      refusal(400, 'paste'),
    );
    expect(await open('a.txt', Buffer.from(' \n'))).toMatchObject(
      refusal(400, 'no words'),
    );
  });
});
