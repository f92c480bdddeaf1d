import * as z from 'zod';
import { defineCounter } from '@/lib/platform/rate-limit/server';
import { defineNode } from '@/lib/platform/records/node';

/** How many emails went in each of the last hours, by the hour's number. */
export const mailSent = defineNode({
  name: 'mailSent',
  schema: z.record(z.string(), z.unknown()),
  depth: 0,
  personal: 'none',
  passing: true,
});

/** Addresses that the mail server has refused for good, each under its hash. */
export const retiredAddresses = defineNode({
  name: 'retiredAddresses',
  schema: z.object({ id: z.string(), until: z.number() }),
  indexes: ['until'],
  personal: 'none',
  passing: true,
});

export const testTurns = defineCounter({
  name: 'mailTests',
  perHour: 20,
  allows: 'send # tests',
  personal: 'none',
});
