import fc from 'fast-check';
import * as web from 'firebase/database';
import { caughtUp, databaseForEachTest, keysOf } from './testing/harness';
import { connectWire } from './testing/wire';

const database = databaseForEachTest();

const toWeb = (client, path, steps) =>
  web.query(
    web.ref(client, path),
    ...steps.map(([name, ...args]) => web[name](...args)),
  );
const toAdmin = (client, path, steps) =>
  steps.reduce(
    (query, [name, ...args]) => query[name](...args),
    client.ref(path),
  );

describe.each([
  ['web', () => database.web(), (...args) => web.get(toWeb(...args))],
  ['admin', () => database.admin(), (...args) => toAdmin(...args).get()],
])('through the %s SDK', (_name, connect, get) => {
  // The SDKs sort what they receive, so only limits reveal the server's own order.
  async function expectOrder(order, expected) {
    const client = connect();
    for (let count = 1; count <= expected.length; count++) {
      const first = await get(client, 'open/list', [
        ...order,
        ['limitToFirst', count],
      ]);
      const last = await get(client, 'open/list', [
        ...order,
        ['limitToLast', count],
      ]);
      expect(keysOf(first)).toEqual(expected.slice(0, count));
      expect(keysOf(last)).toEqual(expected.slice(-count));
    }
  }
  const seed = (entries) =>
    database.admin().ref('open/list').set(Object.fromEntries(entries));

  const ranks = [
    false,
    true,
    -1.5,
    0,
    2,
    10,
    '',
    '10',
    '2',
    'Z',
    'a',
    'α',
    { x: 1 },
  ];
  const keys = ranks.map((_, index) => String.fromCharCode(122 - index));

  test('children order by type, then value, then key', async () => {
    const ranked = keys.map((key, index) => [
      key,
      { deep: { rank: ranks[index] } },
    ]);
    await seed([
      ['zz', { other: 1 }],
      ['zzz', { deep: { rank: { a: 0 } } }],
      ...ranked,
    ]);
    await expectOrder([['orderByChild', 'deep/rank']], ['zz', ...keys, 'zzz']);
  });

  test('values order in the same way', async () => {
    await seed(keys.map((key, index) => [key, ranks[index]]));
    await expectOrder([['orderByValue']], keys);
  });

  test('keys that are 32-bit integers come first, in numeric order', async () => {
    const sorted = ['-2147483648', '-1', '2', '02', '10', '2147483647'];
    sorted.push('-2147483649', '-a', '1e3', '2147483648', 'B', 'a');
    await seed(sorted.map((key) => [key, true]));
    await expectOrder([['orderByKey']], sorted);
    await expectOrder([], sorted);
  });

  test("startAt('') finds the children whose indexed value is an object", async () => {
    await seed([
      ['away', { name: 'A' }],
      ['here', { connections: { one: true } }],
    ]);
    const steps = [
      ['orderByChild', 'connections'],
      ['startAt', ''],
      ['limitToFirst', 1],
    ];
    expect(keysOf(await get(connect(), 'open/list', steps))).toEqual(['here']);
  });

  test.each(['startAt', 'startAfter', 'endAt', 'endBefore'])(
    '%s an illegal key is refused in a query by key',
    async (bound) => {
      const steps = [['orderByKey'], [bound, 'sample.']];
      await expect(get(connect(), 'open/list', steps)).rejects.toThrow(
        'must be legal keys',
      );
    },
  );

  test('an unindexed query is refused', async () => {
    const steps = [
      ['orderByChild', 'age'],
      ['limitToLast', 1],
    ];
    await expect(get(connect(), 'open/list', steps)).rejects.toThrow(
      '".indexOn": "age"',
    );
  });
});

test('an unindexed listener is refused, even for the owner', async () => {
  const listening = database
    .admin()
    .ref('open/list')
    .orderByChild('age')
    .equalTo(1)
    .once('value');
  await expect(listening).rejects.toMatchObject({ code: 'INDEX_NOT_DEFINED' });
});

describe('bounds', () => {
  const list = {
    a: { rank: 1 },
    b: { rank: 2 },
    c: { rank: 2 },
    d: { rank: 2 },
    e: { rank: 3 },
  };
  const byRank = ['orderByChild', 'rank'];

  test.each([
    ['bcde', [byRank, ['startAt', 2]]],
    ['cde', [byRank, ['startAt', 2, 'c']]],
    ['e', [byRank, ['startAfter', 2]]],
    ['de', [byRank, ['startAfter', 2, 'c']]],
    ['abcd', [byRank, ['endAt', 2]]],
    ['abc', [byRank, ['endAt', 2, 'c']]],
    ['a', [byRank, ['endBefore', 2]]],
    ['ab', [byRank, ['endBefore', 2, 'c']]],
    ['bcd', [byRank, ['equalTo', 2]]],
    ['c', [byRank, ['equalTo', 2, 'c']]],
    ['', [byRank, ['equalTo', null]]],
    ['', [byRank, ['startAt', 3], ['endAt', 1]]],
    ['bc', [byRank, ['endAt', 2, 'c'], ['limitToLast', 2]]],
    ['cd', [byRank, ['startAfter', 2, 'b'], ['endAt', 9], ['limitToFirst', 2]]],
    ['cd', [['orderByKey'], ['startAfter', 'b'], ['endBefore', 'e']]],
    ['b', [['orderByKey'], ['equalTo', 'b']]],
  ])('"%s" is the result of %j', async (expected, steps) => {
    await database.admin().ref('open/list').set(list);
    const query = toWeb(database.web(), 'open/list', steps);
    expect(keysOf(await web.get(query)).join('')).toBe(expected);
    const snapshot = await toAdmin(database.admin(), 'open/list', steps).once(
      'value',
    );
    expect(keysOf(snapshot).join('')).toBe(expected);
    // The SDKs would hide a surplus by filtering it out.
    const wire = await connectWire(database.port);
    const { d } = await wire.request('g', {
      p: 'open/list',
      q: query._queryObject,
    });
    expect(Object.keys(d ?? {}).join('')).toBe(expected);
  });
});

test('windows follow random updates just as the SDK works them out from all the data', async () => {
  const byRank = ['orderByChild', 'rank'];
  const windows = [
    [byRank, ['limitToLast', 1]],
    [byRank, ['limitToFirst', 3]],
    [byRank, ['endAt', 3, 'c'], ['limitToLast', 2]],
    [byRank, ['startAfter', 1, 'b'], ['endAt', 4], ['limitToFirst', 2]],
    [byRank, ['equalTo', 2]],
    [['orderByKey'], ['limitToLast', 2]],
  ];
  const [reader, oracle, admin] = [
    database.web(),
    database.web(),
    database.admin(),
  ];
  const seen = { reader: [], admin: [] };
  // With the whole list at hand, an SDK answers queries without the server.
  web.onValue(web.ref(oracle, 'open/list'), () => {});
  // A listener on one child brings untagged updates, which the SDK applies to windows too.
  web.onValue(web.ref(reader, 'open/list/c'), () => {});
  windows.forEach((steps, index) => {
    const keep = (name) => (snapshot) =>
      (seen[name][index] = JSON.stringify(snapshot.val()));
    web.onValue(toWeb(reader, 'open/list', steps), keep('reader'));
    toAdmin(admin, 'open/list', steps).on('value', keep('admin'));
  });

  const rank = fc.oneof(
    fc.integer({ min: 0, max: 5 }),
    fc.constantFrom(null, true, 'x', { y: 1 }),
  );
  const edit = fc.oneof(
    fc.tuple(
      fc.constant(''),
      fc.option(fc.record({ rank, text: fc.nat(3) }), { freq: 2 }),
    ),
    fc.tuple(fc.constant('/rank'), rank),
    fc.tuple(fc.constant('/text'), fc.option(fc.nat(3))),
  );
  const update = fc.dictionary(fc.constantFrom(...'abcdef', '7', '10'), edit, {
    maxKeys: 4,
  });
  const writer = database.admin().ref('open/list');
  for (const edits of fc.sample(update, { seed: 1945, numRuns: 400 })) {
    const paths = Object.entries(edits).map(([key, [field, value]]) => [
      key + field,
      value,
    ]);
    await writer.update(JSON.parse(JSON.stringify(Object.fromEntries(paths))));
    await Promise.all([
      caughtUp(reader),
      caughtUp(oracle),
      admin.ref('open/nothing').get(),
    ]);
    const snapshots = await Promise.all(
      windows.map((steps) => web.get(toWeb(oracle, 'open/list', steps))),
    );
    const expected = snapshots.map((snapshot) =>
      JSON.stringify(snapshot.val()),
    );
    expect(seen.reader).toEqual(expected);
    expect(seen.admin).toEqual(expected);
  }
});
