import * as z from 'zod';
import { defineCounter } from '@/lib/platform/rate-limit/server';
import { unique } from '@/testing/people';
import { defineCollection } from './collection';
import { defineFolder } from './folder';
import { defineNode } from './node';

const schema = z.object({ id: z.string(), event: z.string(), uid: z.string() });

test.each([
  [undefined],
  [[]],
  [[{ by: 'uid', erase: 'delete' }]],
  [[{ by: 'uid', export: 'samples' }]],
  [[{ export: 'samples', erase: 'delete' }]],
])('nothing can be declared with personal: %j', (personal) => {
  for (const define of [
    defineCollection,
    defineNode,
    defineFolder,
    defineCounter,
  ])
    expect(() => define({ name: 'samples', schema, personal })).toThrow(
      'samples must say whose it is',
    );
});

test.each([
  [defineCollection, { by: 'uid', erase: () => ({ other: null }) }],
  [defineCollection, { by: '.key', erase: () => ({ uid: null }) }],
  [defineNode, { by: 'likes/$uid', erase: () => ({ likes: null }) }],
  [defineNode, { by: 'uid', erase: 'delete' }, 2],
])(
  'an erasure that would not erase is refused (%#)',
  (...[define, tie, depth]) =>
    expect(() =>
      define({
        name: 'samples',
        schema,
        depth,
        personal: [{ ...tie, export: false }],
      }),
    ).toThrow(/samples can .* only/),
);

test('a declaration alone gives a store, a share of the download and an erasure', async () => {
  const rsvps = defineCollection({
    name: `rsvps-${unique()}`,
    schema,
    queries: { forEvent: { equal: ['event'], order: ['sortKey', 'asc'] } },
    personal: [{ by: 'uid', export: 'rsvps', erase: 'delete' }],
  });
  for (const [id, event, uid] of ['a1x', 'b1y', 'c1x', 'd2x'])
    expect(await rsvps.create(id, { event, uid, sortKey: id })).toBe(true);
  expect(await rsvps.create('a', { event: '2' })).toBe(false);

  const ids = (records) => records.map(({ id }) => id).join('');
  const first = await rsvps.page('forEvent', { event: '1', limit: 2 });
  const second = await rsvps.page('forEvent', {
    event: '1',
    after: first.next,
  });
  expect([ids(first.items), ids(second.items), second.next]).toEqual([
    'ab',
    'c',
    null,
  ]);
  await expect(rsvps.page('undeclared', {})).rejects.toThrow(
    'declares no query',
  );

  const [holding] = rsvps.holdings;
  const owner = { uid: 'x', email: '' };
  expect(ids(await holding.read(owner))).toBe('acd');
  const steps = holding.erase(owner);
  while (!(await steps.next()).done);
  expect(ids(await rsvps.readMany([...'abcd']))).toBe('b');
  await rsvps.delete('b');
});
