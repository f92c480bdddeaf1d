import fc from 'fast-check';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { postSchema } from '@/lib/features/blog/post';
import { messageSchema } from '@/lib/features/chat/schema';
import { temporaryFolder } from '../../local/testing/temporary-folder';
import { recordsIn } from './layout';
import { prepare } from './prepare';
import { readExport } from './read-export';

const TEXT = readFileSync(path.join(__dirname, 'testing/export.json'), 'utf8');
const WHOLE = JSON.parse(TEXT);
const [[POST_KEY, POST]] = Object.entries(WHOLE.blogPosts);
const [[MESSAGE_KEY, MESSAGE]] = Object.entries(WHOLE.messages);

const folder = temporaryFolder();
afterAll(() => rmSync(folder, { recursive: true }));

function read(bytes) {
  writeFileSync(path.join(folder, 'export.json'), bytes);
  return readExport(path.join(folder, 'export.json'));
}

describe('the file', () => {
  test.each([
    ['a byte order mark and CRLF', `\ufeff${TEXT.replaceAll('\n', '\r\n')}`],
    ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
    ['UTF-16 with no mark', Buffer.from(TEXT, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
    ['gzip', gzipSync(TEXT)],
  ])('is read with %s', (_, bytes) => expect(read(bytes)).toEqual(WHOLE));

  test.each([
    ['it is empty', ' \n'],
    ['It looks cut short', TEXT.slice(0, 200)],
    ['line 2, column 8', '{\n"a": 1,}'],
    ['line 2, column 4 is not UTF-8', Buffer.from('{\n"Zoë": 1}', 'latin1')],
    ['ZIP archive', 'PK\x03\x04'],
  ])('is refused with "%s"', (words, bytes) =>
    expect(() => read(bytes)).toThrow(words),
  );

  test('must be a file', () => {
    expect(() => readExport(folder)).toThrow('is a folder');
    expect(() => readExport(`${folder}/none`)).toThrow('There is no file');
  });
});

describe('the layout', () => {
  const post = `blogPosts/${POST_KEY}`;
  const message = `messages/${MESSAGE_KEY}`;
  test.each([
    ['the whole database', WHOLE, [post, message]],
    ['a wrapper', { 'demo-default-rtdb': WHOLE }, [post, message]],
    ['the posts alone', WHOLE.blogPosts, [post]],
    ['the messages alone', { '.priority': 1, ...WHOLE.messages }, [message]],
    [
      'an array with gaps',
      { messages: [null, MESSAGE, null, MESSAGE] },
      ['messages/1', 'messages/3'],
    ],
    ['a list with ids', [{ ...POST, id: 'own' }], ['blogPosts/own']],
    ['another spelling', { blog_posts: WHOLE.blogPosts }, [post]],
  ])('may be %s', (_, root, places) => {
    expect(
      recordsIn(root).records.map(({ kind, key }) => `${kind}/${key}`),
    ).toEqual(places);
  });

  test.each([
    [null],
    [[]],
    [{ messages: {} }],
    [{ users: [{ localId: 'a' }] }],
  ])('is refused for %j', (root) =>
    expect(() => recordsIn(root)).toThrow('has no blog posts or chat messages'),
  );
});

const asMessage = (fields, key = 'key') =>
  prepare({ kind: 'messages', key, value: { ...MESSAGE, ...fields } });
const asPost = (fields, key = 'key') =>
  prepare({ kind: 'blogPosts', key, value: { ...POST, ...fields } });

describe('a record', () => {
  test.each([
    '1709258400000',
    1709258400,
    1709258400000000,
    '2024-03-01T03:00:00+01:00',
    'Fri Mar 01 2024 02:00:00 GMT+0000 (Coordinated Universal Time)',
    '3/1/2024, 2:00:00 AM',
    '2024-03-01 02:00',
    { _seconds: 1709258400, _nanoseconds: 0 },
  ])(
    'with the timestamp %j gets milliseconds, and keeps the original',
    (timestamp) => {
      expect(asMessage({ timestamp }).fields).toMatchObject({
        timestamp: 1709258400000,
        originalTimestamp: timestamp,
      });
    },
  );

  test('with no timestamp takes the time in its key', () => {
    // The example in Firebase's article on push keys, which was published in February 2015.
    const { fields, notes } = asMessage(
      { timestamp: null },
      '-JhLeOlGIEjaIOFHR0xd',
    );
    expect(new Date(fields.timestamp).toISOString()).toMatch(/^2015-02-/);
    expect(notes).toEqual(['its time was taken from its key']);
  });

  test('keeps its author through stray spaces, and says when it has none', () => {
    expect(asMessage({ uid: ' a ', text: ' b ' }).fields).toMatchObject({
      uid: 'a',
      text: ' b ',
    });
    expect(asPost({ authorId: 'a\n' }).fields.authorId).toBe('a');
    expect(asMessage({ uid: 'a.' }).notes.join()).toContain('no usable uid');
  });

  test('loses its priorities and keeps fields that the site does not know', () => {
    const value = {
      '.priority': 2,
      text: { '.value': 42, '.priority': 1 },
      mood: 'calm',
      likes: ['a', 'b'],
    };
    expect(asMessage(value).fields).toEqual({
      ...MESSAGE,
      text: '42',
      mood: 'calm',
      likes: { a: true, b: true },
    });
  });

  test.each([
    [asMessage({ timestamp: 'soon' }), 'its timestamp, "soon", cannot be read'],
    [asMessage({ text: ' ' }), 'it has neither text nor a picture'],
    [asPost({ title: null }), 'it has no title'],
    [asPost({ content: '\n' }), 'it has no content'],
    [
      prepare({ kind: 'messages', key: 'a', value: true }),
      'it is true, not a record',
    ],
  ])('is skipped because %s', (result, reason) => expect(result).toBe(reason));

  test.each([
    [{ date: '1/2/2024' }, 'read month first'],
    [{ date: 'Lent' }, 'cannot be read'],
    [{ authorId: null }, 'no usable authorId'],
    [{ 'a.b': 1 }, '"a.b" cannot be stored'],
    [{ imageUrl: 'https://example.org/a.png' }, 'will not be shown'],
  ])('with %j is imported with a note', (fields, words) => {
    expect(asPost(fields).notes).toEqual([expect.stringContaining(words)]);
  });

  test('of any shape is either skipped with a reason or readable by the site', () => {
    const damage = fc.dictionary(
      fc.oneof(
        fc.constantFrom(...Object.keys({ ...POST, ...MESSAGE })),
        fc.string(),
      ),
      fc.jsonValue(),
    );
    const property = fc.property(
      damage,
      fc.string({ unit: 'binary' }),
      (fields, key) => {
        for (const [record, schema] of [
          [asPost(fields, key), postSchema],
          [asMessage(fields, key), messageSchema],
        ]) {
          if (typeof record === 'string') continue;
          expect(record.id).toMatch(/^[\w-]{1,128}$/);
          schema.parse({ ...record.fields, id: record.id });
          expect(Object.keys(record.fields).join()).not.toMatch(/[.$#[\]/]/);
        }
      },
    );
    fc.assert(property, { seed: 5, numRuns: 400 });
  });
});
