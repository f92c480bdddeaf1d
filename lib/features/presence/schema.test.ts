import fc from 'fast-check';
import { forAll } from '@/testing/properties';
import { HEARTBEAT_MS, isOnline, presenceSchema } from './schema';

const NOW = Date.UTC(2027, 2, 1);
const read = (fields) => presenceSchema.parse({ id: 'uid', ...fields });
const beatsAgo = (count) => NOW - count * HEARTBEAT_MS;

test.each([
  [
    'a fresh connection, though another tab cleared the flag',
    { online: false, connections: { a: NOW } },
    true,
  ],
  [
    'a connection that missed one beat',
    { connections: { a: beatsAgo(2) } },
    true,
  ],
  [
    'a fresh connection beside a ghost',
    { connections: { a: beatsAgo(99), b: NOW } },
    true,
  ],
  ['a ghost alone', { online: true, connections: { a: beatsAgo(3) } }, false],
  ['the flag alone', { online: true }, false],
])('%s', (_, fields, online) => {
  expect(isOnline(read(fields), NOW)).toBe(online);
});

test('missing fields read as their defaults', () => {
  expect(read({})).toEqual({
    id: 'uid',
    displayName: 'Anonymous',
    photoURL: '',
    online: false,
    connections: {},
  });
});

test('any stored values read as a record of the right types', () => {
  const value = fc.jsonValue({ maxDepth: 2 });
  const stored = fc.record({
    displayName: value,
    photoURL: value,
    online: value,
    connections: value,
  });
  forAll(stored, (fields) => {
    const record = read(fields);
    expect(record).toMatchObject({
      displayName: expect.any(String),
      photoURL: expect.any(String),
      online: expect.any(Boolean),
    });
    expect(Object.values(record.connections).every(Number.isFinite)).toBe(true);
  });
});
