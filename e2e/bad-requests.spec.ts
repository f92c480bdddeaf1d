import { once } from 'node:events';
import { request as httpRequest } from 'node:http';
import { LIMITS } from '@/lib/shared/limits';
import { expect, test } from './fixtures';

// lib/site/bad-requests.server.test.ts tries every handler. These need Next's own server in front.

const PLACES = [
  ...['/posts/', '/users/', '/users/a/', '/verify/', '/seminary/events/'],
  ...['/blogs/', '/faculty/', '/seminary/apply/', '/share/', '/media/'],
  ...['/api/posts/', '/blogs?before=', '/clergy?after=', '/search?q='],
];
const ODD = ['%', '%00', '%2F', '%25', '%ED%A0%80', '__a__', 'a.%23%5B'];

test('odd addresses never make a page fail', async ({ request }) => {
  const failures = [];
  for (const place of PLACES) {
    for (const odd of [...ODD, encodeURIComponent('Ⲑ'.repeat(600))]) {
      const status = (await request.get(place + odd)).status();
      if (status >= 500) failures.push(`${status} ${place}${odd.slice(0, 20)}`);
    }
  }
  expect(failures).toEqual([]);
});

test('a body that passes the limit is refused while it is still being sent', async ({
  baseURL,
}) => {
  const sending = httpRequest(`${baseURL}/api/contact`, { method: 'POST' });
  sending.write(Buffer.alloc(LIMITS.requestBytes + 1));
  const [response] = await once(sending, 'response');
  sending.on('error', () => undefined).destroy();
  expect(response.statusCode).toBe(413);
});
