import 'server-only';
import type { RequestOptions } from 'web-push';
import { settings } from '@/lib/platform/config/server';
import { excerpt } from '@/lib/shared/text/excerpt';
import { devicesOf } from './devices';
import { devices } from './records';
import type { Device, Push } from './schema';

const DEADLINE_MS = 4_000;
const KEPT_FOR_S = 86_400;

/** `none`: there is no device to try. `failed`: a later try may succeed. */
type Pushed = 'sent' | 'none' | 'failed';

/** JSON takes up to six bytes for a character, and a payload holds 3,993. */
function payloadOf({ title, body, href, tag }: Push): string {
  return JSON.stringify({
    title: excerpt(title, 120),
    body: excerpt(body, 240),
    href: Buffer.byteLength(JSON.stringify(href)) > 1500 ? '/' : href,
    tag,
  });
}

async function post(
  device: Device,
  payload: string,
  vapidDetails: RequestOptions['vapidDetails'],
): Promise<Pushed> {
  // Every route can make a notice, and few send a push.
  const { generateRequestDetails } = await import('web-push');
  const { headers, body } = generateRequestDetails(device, payload, {
    vapidDetails,
    TTL: KEPT_FOR_S,
  });
  const response = await fetch(device.endpoint, {
    method: 'POST',
    headers,
    body: new Uint8Array(body),
    redirect: 'manual',
    signal: AbortSignal.timeout(DEADLINE_MS),
  });
  await response.body?.cancel();
  if (response.ok) return 'sent';
  if (![404, 410].includes(response.status)) return 'failed';
  await devices.delete(device.id);
  return 'none';
}

/** To each of a member's devices. It counts as sent if any takes it. */
export async function sendPush(uid: string, push: Push): Promise<Pushed> {
  const { push: keys, siteUrl } = settings();
  if (!keys) return 'none';
  const vapid = { ...keys, subject: siteUrl.replace(/^http:/, 'https:') };
  const results = await Promise.all(
    (await devicesOf(uid)).map((device) =>
      post(device, payloadOf(push), vapid).catch((): Pushed => 'failed'),
    ),
  );
  if (results.includes('sent')) return 'sent';
  return results.includes('failed') ? 'failed' : 'none';
}
