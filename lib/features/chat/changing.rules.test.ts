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

const change = (fields, who = 'author') =>
  browsers[who].write(under(message, fields));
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
