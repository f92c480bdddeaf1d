import { under } from '@/lib/firebase/node-query';
import { LIMITS } from '@/lib/shared/limits';
import { NOW, pictureOf, storedMessage } from '@/testing/chat';
import { newMember, unique } from '@/testing/people';
import { node, storedValue } from '@/testing/stored';
import { browserOf, expectDenied } from '@/testing/web-database';

let author, other, suspended, browsers, message;

beforeAll(async () => {
  [author, other, suspended] = await Promise.all([
    newMember(),
    newMember(),
    newMember({ status: 'suspended' }),
  ]);
  browsers = {
    author: browserOf(author),
    'another member': browserOf(other),
    'a suspended member': browserOf(suspended),
    'a visitor': browserOf(),
  };
});

beforeEach(async () => {
  message = await storedMessage(author, { likes: { [other.uid]: true } });
});

const markOf = (person) => `chatState/${person.uid}/lastChanged`;
const idOf = (path) => path.split('/')[1];
const marked = (person, fields, path = message) => ({
  ...under(path, fields),
  [markOf(person)]: { id: idOf(path), at: NOW },
});

/** Clears the pace first, so that a refusal is never for being too soon. */
async function change(fields, who = 'author') {
  const person =
    {
      'another member': other,
      'a suspended member': suspended,
    }[who] ?? author;
  await node(markOf(person)).remove();
  if (await storedValue(`${message}/editedAt`))
    await node(`${message}/editedAt`).set(1);
  return browsers[who].write(marked(person, fields));
}
const edit = (fields, who) => change({ editedAt: NOW, ...fields }, who);

describe('the author', () => {
  test('edits the text, and the rest stays', async () => {
    const before = await storedValue(message);
    await edit({ text: 'Grace' });
    expect(await storedValue(message)).toEqual({
      ...before,
      text: 'Grace',
      editedAt: expect.any(Number),
    });
  });

  test('edits up to the limit and no further', async () => {
    const text = 'a'.repeat(LIMITS.chatMessage);
    await edit({ text });
    await expectDenied(edit({ text: `${text}a` }));
  });

  test('adds and removes a picture, but never leaves the message empty', async () => {
    const none = { imageUrl: null, imageWidth: null, imageHeight: null };
    await edit({
      text: '',
      imageUrl: pictureOf(author),
      imageWidth: 4,
      imageHeight: 3,
    });
    await expectDenied(edit(none));
    await edit({ text: 'Grace', ...none });
    expect(await storedValue(message)).not.toHaveProperty('imageUrl');
  });

  test('edits after a rename, and keeps a picture from before this site', async () => {
    const imageUrl = 'https://firebasestorage.googleapis.com/v0/b/sample/o/a';
    await node(message).update({ sender: 'Earlier Name', imageUrl });
    await edit({ text: 'Grace', imageUrl });
    expect(await storedValue(message)).toMatchObject({
      text: 'Grace',
      imageUrl,
    });
  });

  test('deletes the message, with its likes', async () => {
    await browsers.author.write({ [message]: null });
    expect(await storedValue(message)).toBeNull();
  });

  test.each([
    ['blank the text', () => ({ text: ' ' })],
    ['remove the text', () => ({ text: null })],
    ['change the uid', () => ({ uid: other.uid })],
    ['remove the uid', () => ({ uid: null })],
    ['change the sender', () => ({ sender: other.name })],
    ['remove the avatar', () => ({ avatar: null })],
    ['move the message to now', () => ({ timestamp: NOW })],
    ['make it a reply', () => ({ replyTo: 'abc' })],
    ['add an unknown field', () => ({ pinned: true })],
    ['use another member’s picture', () => ({ imageUrl: pictureOf(other) })],
    ['backdate an edit', () => ({ text: 'Grace', editedAt: 1 })],
    ['add another’s like', () => ({ [`likes/${suspended.uid}`]: true })],
    ['remove another’s like', () => ({ [`likes/${other.uid}`]: null })],
    ['remove every like', () => ({ likes: null })],
  ])('cannot %s', (_, fields) => expectDenied(edit(fields())));

  test('cannot edit without the edited mark, or remove it', async () => {
    await node(`${message}/editedAt`).set(1);
    for (const fields of [
      { text: 'Grace' },
      { imageUrl: pictureOf(author) },
      { imageWidth: 4 },
      { imageHeight: 3 },
      { editedAt: null },
    ])
      await expectDenied(change(fields));
  });

  test('cannot edit or delete once suspended', async () => {
    message = await storedMessage(suspended);
    await expectDenied(edit({ text: 'Grace' }, 'a suspended member'));
    await expectDenied(
      browsers['a suspended member'].write({ [message]: null }),
    );
  });
});

test.each(['a visitor', 'another member', 'a suspended member'])(
  '%s cannot edit or delete the message',
  async (who) => {
    for (const fields of [
      {},
      { text: 'Grace' },
      { imageUrl: pictureOf(other) },
      { imageWidth: 4 },
      { uid: other.uid, text: 'Grace' },
    ])
      await expectDenied(edit(fields, who));
    await expectDenied(browsers[who].write({ [message]: null }));
  },
);

test('nobody clears the room', async () => {
  for (const browser of Object.values(browsers))
    await expectDenied(browser.write({ messages: null }));
});

test('an edit or a like does not bring a deleted message back', async () => {
  message = `messages/${unique()}`;
  await expectDenied(edit({ text: 'Grace' }));
  await expectDenied(change({ [`likes/${author.uid}`]: true }));
});

describe('likes', () => {
  const like = ({ uid }, value, who) =>
    change({ [`likes/${uid}`]: value }, who);

  test('each member adds and removes their own', async () => {
    await like(author, true);
    await like(other, null, 'another member');
    expect(await storedValue(`${message}/likes`)).toEqual({
      [author.uid]: true,
    });
    await like(other, true, 'another member');
    await like(author, null);
    expect(await storedValue(`${message}/likes`)).toEqual({
      [other.uid]: true,
    });
  });

  test.each([false, 2, 'true', { a: true }])('%j is not a like', (value) =>
    expectDenied(like(author, value)),
  );

  test.each(['a visitor', 'another member', 'a suspended member'])(
    '%s cannot add or remove someone else’s',
    async (who) => {
      await expectDenied(like(author, true, who));
      await like(author, true);
      await expectDenied(like(author, null, who));
    },
  );

  test('a suspended member likes nothing', () =>
    expectDenied(like(suspended, true, 'a suspended member')));
});

describe.each([
  ['edits', () => ({ text: unique(), editedAt: NOW })],
  ['likes', () => ({ [`likes/${author.uid}`]: true })],
])('%s are paced', (_, fields) => {
  const write = (changes) => browsers.author.write(changes);
  beforeEach(() => node(`chatState/${author.uid}`).remove());

  test('however hard a member tries, they stay the gap apart', async () => {
    const second = await storedMessage(author);
    const time = () => storedValue(`${markOf(author)}/at`);
    await write(marked(author, fields()));
    const first = await time();
    const attempt = () =>
      write(marked(author, fields(), second)).then(
        () => true,
        (error) => expectDenied(Promise.reject(error)),
      );
    while (!(await attempt()));
    expect(await time()).toBeGreaterThanOrEqual(first + LIMITS.chatGapMs);
  });

  test('one write cannot carry two', async () =>
    expectDenied(
      write({
        ...marked(author, fields()),
        ...marked(author, fields(), await storedMessage(author)),
      }),
    ));

  test('none goes without its mark, or under an old one', async () => {
    await expectDenied(write(under(message, fields())));
    await node(markOf(author)).set({ id: idOf(message), at: 1 });
    await expectDenied(write(under(message, fields())));
    await expectDenied(write({ [markOf(author)]: null }));
  });
});

test('a tab that sets no mark can take back a like, and mend its newest message at the same pace', async () => {
  const write = (fields) => browsers.author.write(under(message, fields));
  await node(`chatState/${author.uid}/lastSent`).set({
    id: idOf(message),
    at: 1,
  });
  await node(`${message}/likes/${author.uid}`).set(true);
  await write({ [`likes/${author.uid}`]: null });
  await write({ text: 'Grace', editedAt: NOW });
  await node(`${message}/editedAt`).set(Date.now() + 60_000);
  await expectDenied(write({ text: 'Again', editedAt: NOW }));
  expect(await storedValue(`${message}/text`)).toBe('Grace');
});
