import 'server-only';
import { createHash } from 'node:crypto';

/** One household has a whole /64 of IPv6 addresses. */
function networkOf(address: string): string {
  if (address.includes('.') || !address.includes(':'))
    return address.replace(/^::ffff:/i, '');
  const [before = [], after = []] = address
    .split('::')
    .map((half) => half.split(':').filter(Boolean));
  const zeros = Array<string>(
    Math.max(0, 8 - before.length - after.length),
  ).fill('0');
  return [...before, ...zeros, ...after]
    .slice(0, 4)
    .map((group) => parseInt(group, 16))
    .join(':');
}

/**
 * Names the sender of a request for a rate limit. It is one of 65,536 values, so the counters
 * identify nobody and cannot grow without end.
 */
export function clientKey(headers: Headers, trustedHeader: string): string {
  // A client can put anything first in these lists. Google's balancer adds the client, then itself.
  const address =
    headers.get(trustedHeader)?.split(',').at(-1) ??
    headers.get('x-forwarded-for')?.split(',').slice(-2)[0] ??
    '';
  return `c${createHash('sha256').update(networkOf(address.trim())).digest('hex').slice(0, 4)}`;
}
