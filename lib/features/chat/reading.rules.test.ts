import {
  endAt,
  equalTo,
  limitToFirst,
  limitToLast,
  orderByChild,
  orderByKey,
  startAfter,
  startAt,
} from 'firebase/database';
import { LIMITS } from '@/lib/shared/limits';
import { storedMessage } from '@/testing/chat';
import { newAccount, newMember } from '@/testing/people';
import { node } from '@/testing/stored';
import { browserOf, expectDenied } from '@/testing/web-database';
import { END_OF_TIME } from './schema';

const byTime = orderByChild('timestamp');
let member, browser, message;

beforeAll(async () => {
  member = await newMember();
  browser = browserOf(member);
  const author = await newMember();
  [message] = await Promise.all(
    Array.from({ length: LIMITS.chatPage + 1 }, () => storedMessage(author)),
  );
});

test('a member reads one message', async () => {
  expect(await browser.read(message)).toMatchObject({ text: 'Peace' });
});

test.each([
  ['older', endAt(END_OF_TIME), limitToLast],
  ['newer', startAfter(0), limitToFirst],
])(
  'a member reads a page of %s messages and no more',
  async (_, from, limit) => {
    const read = (count) =>
      browser.read('messages', byTime, from, limit(count));
    expect(Object.keys(await read(LIMITS.chatPage))).toHaveLength(
      LIMITS.chatPage,
    );
    await expectDenied(read(LIMITS.chatPage + 1));
  },
);

test.each([
  ['with no query', []],
  ['with an order alone', [byTime]],
  ['with a range and no limit', [byTime, startAt(0), endAt(END_OF_TIME)]],
  ['by key', [orderByKey(), limitToLast(1)]],
  ['by author', [orderByChild('uid'), equalTo('anyone'), limitToLast(1)]],
])('nobody reads the messages %s', (_, constraints) =>
  expectDenied(browser.read('messages', ...constraints)),
);

test.each([
  ['a visitor', () => undefined],
  ['an account with no member record', newAccount],
  ['a pending member', () => newMember({ status: 'pending' })],
  ['a suspended member', () => newMember({ status: 'suspended' })],
])('%s reads nothing of the chat', async (_, make) => {
  const outsider = browserOf(await make());
  await expectDenied(outsider.read('messages', byTime, limitToLast(1)));
  for (const path of [message, `${message}/text`, `${message}/likes`])
    await expectDenied(outsider.read(path));
});

describe('how far a member has read', () => {
  const stateOf = ({ uid }) => `chatState/${uid}`;

  test('is theirs to write and read', async () => {
    await browser.write({ [`${stateOf(member)}/readUpTo`]: 5 });
    expect(await browser.read(stateOf(member))).toEqual({ readUpTo: 5 });
  });

  test('is closed to visitors and other members', async () => {
    for (const other of [browserOf(), browserOf(await newMember())]) {
      await expectDenied(other.read(stateOf(member)));
      for (const value of [6, null])
        await expectDenied(
          other.write({ [`${stateOf(member)}/readUpTo`]: value }),
        );
    }
  });

  test.each([
    ['readUpTo', 'text'],
    ['readUpTo', { nested: 1 }],
    ['unknown', 1],
  ])('cannot hold %s: %j', (field, value) =>
    expectDenied(browser.write({ [`${stateOf(member)}/${field}`]: value })),
  );

  test('cannot be written once they are suspended', async () => {
    const person = await newMember();
    const theirs = browserOf(person);
    const mark = (time) =>
      theirs.write({ [`${stateOf(person)}/readUpTo`]: time });
    await mark(1);
    await node(`members/${person.uid}/status`).set('suspended');
    await expectDenied(mark(2));
  });
});
