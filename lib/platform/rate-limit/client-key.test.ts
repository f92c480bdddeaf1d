import { clientKey } from './client-key';

const keyOf = (address: string) =>
  clientKey(new Headers({ 'x-client': address }), 'x-client');

test.each([
  ['192.0.2.1', 'forged, 192.0.2.1'],
  ['192.0.2.1', '::ffff:192.0.2.1'],
  ['2001:db8::1', '2001:0DB8:0:0:a:b:c:d'],
])('%s and %s are one sender', (one, other) => {
  expect(keyOf(one)).toBe(keyOf(other));
});

test.each([
  ['192.0.2.1', '192.0.2.2'],
  ['2001:db8::1', '2001:db8:0:1::1'],
])('%s and %s are two', (one, other) => {
  expect(keyOf(one)).not.toBe(keyOf(other));
});

test('without the trusted header, the sender is the one that the balancer saw', () => {
  const headers = new Headers({
    'x-forwarded-for': 'forged, 192.0.2.1, 198.51.100.1',
  });
  expect(clientKey(headers, 'x-client')).toBe(keyOf('192.0.2.1'));
});
