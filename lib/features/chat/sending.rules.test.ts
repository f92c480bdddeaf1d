import { pictureUrl } from '@/lib/features/pictures/picture';
import { LIMITS } from '@/lib/shared/limits';
import { safeFileName } from '@/lib/shared/text/file-name';
import { NOW, pictureOf, sending, storedMessage } from '@/testing/chat';
import { newAccount, newMember, unique } from '@/testing/people';
import { node, storedValue } from '@/testing/stored';
import { browserOf, expectDenied } from '@/testing/web-database';

const PHOTO = 'https://lh3.googleusercontent.com/a/sample';
let author, other, browser;

beforeAll(async () => {
  [author, other] = await Promise.all([
    newMember({ photo: PHOTO }),
    newMember(),
  ]);
  browser = browserOf(author);
});

const lastSent = () => `chatState/${author.uid}/lastSent`;

/** Clears the pace first, so that a refusal is never for sending too soon. */
async function send(fields = {}, id = unique()) {
  await node(lastSent()).remove();
  await browser.write(sending(author, id, fields));
  return storedValue(`messages/${id}`);
}

beforeEach(() => node(lastSent()).remove());

describe('a member sends', () => {
  test('text, under their own name and the server’s time', async () => {
    const fields = {
      text: '\nPeace\nbe with you',
      avatar: PHOTO,
      replyTo: '-Ab_1',
    };
    expect(await send(fields)).toEqual({
      ...fields,
      sender: author.name,
      uid: author.uid,
      timestamp: await storedValue(`${lastSent()}/at`),
    });
  });

  test.each(['image.jpg', "Σοφία's (1) ~!.HEIC", `${'ⲑ'.repeat(200)}.jpeg`])(
    'a picture with no text, whatever its name (%#)',
    async (given) => {
      const name = safeFileName(given, 'picture');
      const imageUrl = pictureUrl({
        kind: 'message',
        uid: author.uid,
        id: unique(),
        name,
      });
      const fields = { text: '', imageUrl, imageWidth: 1, imageHeight: 4800 };
      expect(await send(fields)).toMatchObject(fields);
    },
  );

  test.each(['a', 'ⲑ', '😀'])(
    '%s up to the limit and no further',
    async (letter) => {
      const text = letter.repeat(LIMITS.chatMessage / letter.length);
      expect(await send({ text })).toMatchObject({ text });
      await expectDenied(send({ text: `${text}a` }));
    },
  );

  test('under a plain id of at most 64 characters', async () => {
    const id = unique().padEnd(64, 'a');
    expect(await send({ replyTo: id }, id)).toMatchObject({ replyTo: id });
    await expectDenied(send({ replyTo: `${id}a` }));
    await expectDenied(send({}, `${id}a`));
    await expectDenied(send({}, `${unique()} <b>`));
  });
});

test.each([
  ['another member’s uid', () => ({ uid: other.uid })],
  ['another member’s name', () => ({ sender: other.name })],
  ['another avatar', () => ({ avatar: 'https://example.org/a.png' })],
  ['an earlier time', () => ({ timestamp: Date.now() - 60_000 })],
  ['a later time', () => ({ timestamp: Date.now() + 60_000 })],
  ['likes', () => ({ likes: { [other.uid]: true } })],
  ['its author’s like', () => ({ likes: { [author.uid]: true } })],
  ['an edited mark', () => ({ editedAt: NOW })],
  ['an unknown field', () => ({ role: 'admin' })],
  ['empty text', () => ({ text: '' })],
  ['blank text', () => ({ text: ' \n\t\r \n\t\r' })],
  ['a number for text', () => ({ text: 5, imageUrl: pictureOf(author) })],
  [
    'an object for text',
    () => ({ text: { a: 'b' }, imageUrl: pictureOf(author) }),
  ],
  ['a path for replyTo', () => ({ replyTo: '../members' })],
  ['a quotation for replyTo', () => ({ replyTo: { text: 'Never said' } })],
  ['another member’s picture', () => ({ imageUrl: pictureOf(other) })],
  [
    'a picture on another site',
    () => ({ imageUrl: `https://example.org${pictureOf(author)}` }),
  ],
  [
    'a picture of another kind',
    () => ({ imageUrl: pictureOf(author).replace('message', 'blog') }),
  ],
  [
    'a picture outside its folder',
    () => ({ imageUrl: pictureOf(author, `../../${other.uid}/a/b`) }),
  ],
  [
    'an endless picture address',
    () => ({ imageUrl: pictureOf(author, 'a'.repeat(1200)) }),
  ],
  ...['imageWidth', 'imageHeight'].flatMap((side) =>
    [0, 16_384, '40'].map((size) => [
      `${side} ${JSON.stringify(size)}`,
      () => ({ imageUrl: pictureOf(author), [side]: size }),
    ]),
  ),
  ...['text', 'sender', 'avatar', 'uid', 'timestamp'].map((field) => [
    `no ${field}`,
    () => ({ imageUrl: pictureOf(author), [field]: null }),
  ]),
])('a message with %s is refused', (_, fields) => expectDenied(send(fields())));

test('nobody sends in another’s name', async () => {
  for (const impostor of [browserOf(), browserOf(other)])
    await expectDenied(impostor.write(sending(author, unique())));
});

test.each([
  ['an account with no member record', newAccount],
  ['a pending member', () => newMember({ status: 'pending' })],
  ['a suspended member', () => newMember({ status: 'suspended' })],
])('%s sends nothing', async (_, make) => {
  const person = await make();
  await expectDenied(browserOf(person).write(sending(person, unique())));
});

test('an id is used once, so a retry makes no double and replaces nothing', async () => {
  for (const owner of [author, other]) {
    const [, id] = (await storedMessage(owner)).split('/');
    await expectDenied(send({}, id));
  }
});

describe('flooding', () => {
  const attempt = (id) =>
    browser.write(sending(author, id)).then(
      () => true,
      () => false,
    );

  test('however hard a member tries, messages stay the gap apart', async () => {
    const first = await send();
    const id = unique();
    while (!(await attempt(id)));
    expect(
      await storedValue(`messages/${id}/timestamp`),
    ).toBeGreaterThanOrEqual(first.timestamp + LIMITS.chatGapMs);
  });

  test('a member who has waited the gap may send', async () => {
    await node(lastSent()).set({ id: 'a', at: Date.now() - LIMITS.chatGapMs });
    expect(await attempt(unique())).toBe(true);
  });

  test('one write cannot carry two messages', () =>
    expectDenied(
      browser.write({
        ...sending(author, unique()),
        ...sending(author, unique()),
      }),
    ));

  test('a message cannot go without its mark, or under an old one', async () => {
    const id = unique();
    const path = `messages/${id}`;
    const alone = { [path]: sending(author, id)[path] };
    await expectDenied(browser.write(alone));
    await node(lastSent()).set({ id, at: 1 });
    await expectDenied(browser.write(alone));
  });

  test.each([
    ['removed', '', null],
    ['backdated', '', { id: 'a', at: 2 }],
    ['backdated in place', '/at', 2],
    ['stripped of its time', '/at', null],
    ['padded', '', { id: 'a', at: NOW, more: 'a' }],
    ['given an endless id', '', { id: 'a'.repeat(65), at: NOW }],
  ])('the mark cannot be %s', async (_, child, value) => {
    await node(lastSent()).set({ id: 'a', at: 1 });
    await expectDenied(browser.write({ [lastSent() + child]: value }));
  });

  test('the mark cannot be removed with its parent', () =>
    expectDenied(browser.write({ [`chatState/${author.uid}`]: null })));

  test('nobody silences a member by writing their mark', () =>
    expectDenied(
      browserOf(other).write({ [lastSent()]: { id: 'a', at: NOW } }),
    ));
});
