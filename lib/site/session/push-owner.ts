import { recall, remember } from '@/lib/platform/browser/storage';
import { callApi } from '@/lib/platform/http/member-client';

/** Holds the uid of the member who turned push on in this browser. */
export const PUSH_OWNER_KEY = 'pushOwner';

export const DEVICES_PATH = '/api/notices/devices';

export async function subscriptionHere(): Promise<PushSubscription | null> {
  const worker = await navigator.serviceWorker.getRegistration();
  return (await worker?.pushManager.getSubscription()) ?? null;
}

/** The browser's part is enough to stop pushes. The site learns of it at the next one, if it cannot be told now. */
export async function turnPushOff(): Promise<void> {
  const subscription = await subscriptionHere();
  await subscription?.unsubscribe();
  remember(PUSH_OWNER_KEY, null);
  if (subscription)
    await callApi('DELETE', DEVICES_PATH, {
      endpoint: subscription.endpoint,
    }).catch(console.warn);
}

/** Nobody's pushes come to a browser that they have left. */
export async function keepPushFor(uid: string | null): Promise<void> {
  if ((recall(PUSH_OWNER_KEY) ?? uid) !== uid)
    await turnPushOff().catch(console.warn);
}
