import { newMember, unique } from '@/testing/people';
import { edit, publish, remove } from '@/testing/posts';
import { changeProfile } from '@/testing/profiles';
import { search } from './server';

let author;
beforeAll(async () => {
  author = await newMember();
});

const found = async (query: string, pages = []) =>
  (await search(query, pages)).map(({ href }) => decodeURIComponent(href));
const address = ({ slug }) => `/posts/${slug}`;

test('case and accents are ignored in Latin and Greek, and the words as written are marked', async () => {
  const word = unique();
  const content = `${word}: of gnōsis, which is Γνῶσις.`;
  await publish(author, { content });
  for (const [query, marked] of [
    ['GNOSIS', 'gnōsis'],
    ['γνωσις', 'Γνῶσις'],
    ['ΓΝΏΣΙΣ'.normalize('NFD'), 'Γνῶσις'],
  ]) {
    const [{ excerpt }, ...rest] = await search(`${query} ${word}`, []);
    expect(rest).toEqual([]);
    expect(excerpt.join('')).toBe(content);
    expect(excerpt.filter((_, index) => index % 2)).toEqual([word, marked]);
  }
  expect(await found('γνωσις')).toContain('/glossary#gnosis');
});

test('a title ranks above the text, and every word must be there', async () => {
  const [word, rare] = [unique(), unique()];
  const passing = await publish(author, { content: `Of ${word} and ${rare}` });
  const about = await publish(author, { title: word });
  const page = { kind: 'Page', href: '/a', title: 'A', text: `${rare} rite` };

  expect(await found(word)).toEqual([about, passing].map(address));
  expect(await found(`the ${rare} of ${word}`)).toEqual([address(passing)]);
  expect((await found(rare, [page])).sort()).toEqual(['/a', address(passing)]);
});

test('an edit is found by its new words and not its old', async () => {
  const [before, after] = [unique(), unique()];
  const post = await publish(author, { content: before });
  await edit(author, post, { content: after });
  expect(await found(before)).toEqual([]);
  expect(await found(after)).toEqual([address(post)]);
});

test('the last word of a long post is found, and its excerpt is short', async () => {
  const word = unique();
  const prose = Array.from({ length: 14_000 }, (_, n) => `w${n % 4000}`);
  const post = await publish(author, { content: `${prose.join(' ')} ${word}` });
  const [{ excerpt }] = await search(word, []);
  expect(excerpt).toEqual([expect.stringMatching(/^….{40,60}$/), word, '']);
  await remove(author, post);
});

test('drafts, profiles and the addresses behind links are not searched', async () => {
  const word = unique();
  await publish(author, { title: word, content: word, draft: true });
  await changeProfile(author, { bio: word });
  await publish(author, {
    content: `[A link](example.org/${word})`,
    markdown: true,
  });
  expect(await found(word)).toEqual([]);
  expect(await found(author.email)).toEqual([]);
});

test('a word that is special to JavaScript is a word like any other', async () => {
  const post = await publish(author, { content: 'constructor __proto__' });
  expect(await found('constructor __proto__')).toEqual([address(post)]);
});

test.each(['', 'the of', '.#$[]/', '\ud800', 'x'.repeat(200), 'zq/../zq'])(
  'the query %# finds nothing, and does not fail',
  async (query) => expect(await found(query)).toEqual([]),
);
