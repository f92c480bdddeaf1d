import fc from 'fast-check';
import { LIBRARY_LIMITS } from '@/lib/features/library/limits';
import { LIMITS } from '@/lib/shared/limits';
import { everyHandler } from '@/testing/every-route';
import { verifyEachTokenOnce } from '@/testing/known-tokens';
import { unique } from '@/testing/people';
import { anyText } from '@/testing/properties';
import { soundRequests, tidyAfter } from '@/testing/sound-requests';
import { THOROUGH } from '@/testing/thorough';

/** These take no body, or take any text. */
const NOT_JSON =
  /^(POST \/api\/admin\/(inbox$|jobs|library-file)|POST \/api\/messages|PUT \/api\/blocks|PATCH \/api\/(pictures|recordings))/;
const RUNS = THOROUGH ? 12 : 3;
const CHUNK = new Uint8Array(2 ** 18);

const oddText = fc.oneof(
  anyText,
  fc.constantFrom(
    ...['', '.', '..', '%', '%00', 'a%2Fb', 'a.b', '$a#[]', '__a__', '-0'],
    ...['__proto__', 'constructor', 'toString', '2147483648', '2090-02-30'],
    ...['a'.repeat(128), 'Ⲑ'.repeat(190), 'Ⲑ'.repeat(600), 'a'.repeat(2000)],
  ),
);
const oddValue = fc.oneof(
  oddText,
  oddText,
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(undefined, null, true, -1, 1e308, [], { toString: 7 }),
);
const brokenBody = fc.oneof(
  fc.uint8Array(),
  fc.json({ maxDepth: 2 }),
  fc.constantFrom('', '{"a":', '['.repeat(1e5), '{"__proto__":{"a":1}}'),
  fc.constant('['.repeat(1e5) + ']'.repeat(1e5)),
);
const queryName = fc.constantFrom(
  ...['after', 'before', 'q', 'show', 'slug', 'handler', 'name', 'w'],
);

verifyEachTokenOnce();

const { soundRequest, send, senders } = soundRequests();

/** Each has one thing wrong with it, so that it gets as far into the handler as it can. */
function badRequests(handler) {
  const sound = soundRequest(handler);
  const changing = (part, names, values) =>
    fc
      .tuple(names, values)
      .map(([name, value]) => ({ [part]: { ...sound[part], [name]: value } }));
  const namesIn = (part) => fc.constantFrom(...Object.keys(sound[part]));
  const has = (part) => Object.keys(sound[part] ?? {}).length > 0;
  const inAddress = oddText.map((text) => text.toWellFormed());
  const kinds = [
    changing('query', queryName, oddText),
    has('query') && changing('query', namesIn('query'), oddText),
    has('params') && changing('params', namesIn('params'), inAddress),
    handler.method !== 'GET' &&
      brokenBody.map((bytes) => ({ json: undefined, bytes })),
    has('json') && {
      arbitrary: changing('json', namesIn('json'), oddValue),
      weight: 4,
    },
    sound.bytes &&
      fc
        .nat(sound.bytes.length)
        .map((end) => ({ bytes: sound.bytes.subarray(0, end) })),
  ].filter(Boolean);
  const runs = RUNS * (has('json') ? 3 : 1);
  return fc
    .sample(fc.oneof(...kinds), {
      seed: 325 + handler.route.length,
      numRuns: runs,
    })
    .map((fault) => ({ ...sound, ...fault }));
}

describe.each(everyHandler())('$method $route', (handler) => {
  tidyAfter(handler);

  test('answers bad requests without failing, and says what is wrong', async () => {
    for (const as of await senders(handler)) {
      const failures = [];
      for (const request of badRequests(handler)) {
        const { status, body } = await send(handler, as, request);
        if (status >= 500 || (status >= 400 && !body.error.message))
          failures.push({ status, request });
      }
      expect(failures).toEqual([]);
    }
  });

  if (handler.method === 'GET') return;

  if (
    handler.method !== 'DELETE' &&
    !NOT_JSON.test(`${handler.method} ${handler.route}`)
  )
    test('refuses a body that is cut short', async () => {
      const sound = soundRequest(handler);
      const request = {
        ...sound,
        // An upload under an id that has been used is taken for a retry.
        params: sound.bytes ? { ...sound.params, id: unique() } : sound.params,
        json: undefined,
        bytes: '{"a":',
      };
      for (const as of await senders(handler))
        expect(String((await send(handler, as, request)).status)).toMatch(/^4/);
    });

  test('reads no further than the limit into an endless body', async () => {
    const sound = soundRequest(handler);
    const { requestBytes } =
      handler.route === '/api/admin/library/[id]' ? LIBRARY_LIMITS : LIMITS;
    const limit = sound.bytes ? LIMITS.fileBytes : requestBytes;
    for (const as of await senders(handler)) {
      let read = 0;
      const bytes = new ReadableStream(
        {
          pull(stream) {
            read += CHUNK.length;
            if (read > 2 * limit) stream.close();
            else stream.enqueue(CHUNK);
          },
        },
        { highWaterMark: 0 },
      );
      const request = { ...sound, json: undefined, bytes };
      const { status } = await send(handler, as, request);
      expect(read).toBeLessThanOrEqual(limit + CHUNK.length);
      expect(status).toBeLessThan(500);
      if (read > 0) expect(status).toBe(413);
    }
  });
});
