import { needsHomeScreen } from '@/lib/platform/browser/installing';
import { remember } from '@/lib/platform/browser/storage';
import { callApi } from '@/lib/platform/http/member-client';
import { withDeadline } from '@/lib/shared/deadline';
import { AppError } from '@/lib/shared/errors';
import {
  DEVICES_PATH,
  PUSH_OWNER_KEY,
  subscriptionHere,
} from '@/lib/site/session/push-owner';

const SUBSCRIBING_MS = 20_000;

export type PushState =
  'on' | 'off' | 'denied' | 'unsupported' | 'needs-home-screen';

/** It is on only if the site has this browser's endpoint among the member's. */
export async function pushState(endpoints: string[]): Promise<PushState> {
  if (needsHomeScreen()) return 'needs-home-screen';
  if (!navigator.serviceWorker || !window.PushManager || !window.Notification)
    return 'unsupported';
  if (Notification.permission === 'denied') return 'denied';
  const subscription = await subscriptionHere();
  return endpoints.includes(subscription?.endpoint ?? '') ? 'on' : 'off';
}

async function subscribe(key: string): Promise<PushSubscription> {
  await navigator.serviceWorker.register('/push.js');
  const { pushManager } = await navigator.serviceWorker.ready;
  // An earlier one may be another member's, or made for other keys.
  await (await pushManager.getSubscription())?.unsubscribe();
  return pushManager.subscribe({
    userVisibleOnly: true,
    applicationServerKey: key,
  });
}

/** Call straight from a tap, or an iPhone will not ask. */
export async function turnPushOn(uid: string, key: string): Promise<void> {
  const permission = await Notification.requestPermission();
  if (permission === 'denied') return;
  if (permission !== 'granted')
    throw new AppError(
      'forbidden',
      'Push is still off. Try again, and choose Allow when your browser asks.',
    );
  const subscription = await withDeadline(subscribe(key), SUBSCRIBING_MS).catch(
    () => {
      throw new AppError(
        'unavailable',
        'This browser could not turn push on. Check your connection and try again. Private windows cannot have push.',
      );
    },
  );
  remember(PUSH_OWNER_KEY, uid);
  await callApi('PUT', DEVICES_PATH, subscription);
}
