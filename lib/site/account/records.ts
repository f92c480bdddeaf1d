import { defineCounter } from '@/lib/platform/rate-limit/server';
import { LIMITS } from '@/lib/shared/limits';

export const downloadTurns = defineCounter({
  name: 'downloads',
  perHour: LIMITS.downloadsPerHour,
  allows: 'download your data # times',
  personal: [{ by: '.key', export: 'rateLimits/downloads', erase: 'delete' }],
});
