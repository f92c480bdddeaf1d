import * as nodes from '@/lib/firebase/nodes';
import { writePublicly } from '@/lib/platform/records/sequel';
import { storedMessage } from '@/testing/chat';
import { emptyQueues, setClockAhead, sweep } from '@/testing/jobs';
import { newMember, unique } from '@/testing/people';
import { node, storedValue } from '@/testing/stored';
import { oldSignatures, signing } from './jobs';

jest.mock('@/lib/firebase/nodes', () => {
  const real = jest.requireActual('@/lib/firebase/nodes');
  return { ...real, queryNodes: jest.fn(real.queryNodes) };
});

const PHOTO = 'https://lh3.googleusercontent.com/a/sample';

const rename = ({ uid }, displayName: string) =>
  writePublicly(
    {
      [`members/${uid}/displayName`]: displayName,
      [`members/${uid}/photoURL`]: PHOTO,
    },
    signing.after({}, { member: uid }),
  );

/** Does something just after the job has read its first page. */
const midway = (interrupt: () => unknown) =>
  jest.mocked(nodes.queryNodes).mockImplementationOnce(async (...query) => {
    const page = await jest
      .requireActual('@/lib/firebase/nodes')
      .queryNodes(...query);
    await interrupt();
    return page;
  });

let author;
beforeEach(async () => {
  author = await newMember();
});
afterEach(() => jest.restoreAllMocks());

test('a pen name replaces the name and photo on her messages, and nothing else', async () => {
  const other = await newMember();
  const hers = await storedMessage(author, { likes: { [other.uid]: true } });
  const theirs = await storedMessage(other);
  const before = await storedValue(hers);
  await rename(author, 'Sample Pen');
  expect(await storedValue(hers)).toEqual({
    ...before,
    sender: 'Sample Pen',
    avatar: PHOTO,
  });
  expect(await storedValue(`${theirs}/sender`)).toBe(other.name);
});

test('a long history is done newest first, and finished by the sweep', async () => {
  await emptyQueues();
  const { uid, name } = author;
  const stem = unique();
  const keys = Array.from({ length: 120 }, (_, index) => stem + (100 + index));
  await node('messages').update(
    Object.fromEntries(
      keys.map((key) => [key, { uid, sender: name, text: 'a', timestamp: 1 }]),
    ),
  );
  const senders = async () => {
    const all = await storedValue('messages');
    return keys.map((key) => all[key].sender);
  };
  midway(() => setClockAhead(10_000));
  await rename(author, 'Sample Pen');
  await expect(senders()).resolves.toEqual([
    ...Array(20).fill(name),
    ...Array(100).fill('Sample Pen'),
  ]);
  await sweep();
  expect(new Set(await senders())).toEqual(new Set(['Sample Pen']));
});

test('a message that is deleted meanwhile stays deleted', async () => {
  const message = await storedMessage(author);
  midway(() => node(message).remove());
  await rename(author, 'Sample Pen');
  expect(await storedValue(message)).toBeNull();
});

test('of two changes that overlap, the later holds', async () => {
  const message = await storedMessage(author);
  midway(() => rename(author, 'Sample Second'));
  await rename(author, 'Sample First');
  expect(await storedValue(`${message}/sender`)).toBe('Sample Second');
});

test('someone who was renamed under format 1 is found', async () => {
  const message = await storedMessage(author, { sender: 'Sample Earlier' });
  await emptyQueues(oldSignatures.name);
  while ((await sweep()).body.done > 0);
  expect(await storedValue(`${message}/sender`)).toBe(author.name);
});
