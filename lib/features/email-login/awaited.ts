import { recall, remember } from '@/lib/platform/browser/storage';
import { CODE_MINUTES } from './limits';

// A phone may close the site while its owner reads the email.
const KEY = 'loginCodeUntil';

export const awaitCode = (awaits: boolean): void =>
  remember(KEY, awaits ? Date.now() + CODE_MINUTES * 60_000 : null);

export const awaitsCode = (): boolean => Number(recall(KEY)) > Date.now();
