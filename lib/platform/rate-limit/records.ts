import * as z from 'zod';
import { defineNode } from '@/lib/platform/records/node';
import { LIMITS } from '@/lib/shared/limits';
import { defineCounter } from './server';

export const rateLimits = defineNode({
  name: 'rateLimits',
  schema: z.object({}),
  personal: 'none',
  passing: true,
});

/** Pictures and coursework share one allowance. */
export const uploadTurns = defineCounter({
  name: 'uploads',
  perHour: LIMITS.uploadsPerHour,
  allows: 'upload # files',
  personal: [{ by: '.key', export: 'rateLimits/uploads', erase: 'delete' }],
});
