import * as z from 'zod';
import { type Counter, defineCounter } from '@/lib/platform/rate-limit/server';
import { defineNode } from '@/lib/platform/records/node';
import { loginCodeSchema } from './schema';

/** The newest code of each address, under the address's hash. */
export const loginCodes = defineNode({
  name: 'loginCodes',
  schema: loginCodeSchema.extend({ id: z.string() }),
  indexes: ['until'],
  personal: 'none',
  passing: true,
});

// Each is kept by a hash too short to identify anyone.
const counter = (name: string, perHour: number, allows: string): Counter =>
  defineCounter({ name, perHour, allows, personal: 'none' });

const ASK = 'ask for # login emails';

export const addressTurns = counter('loginAddresses', 5, ASK);
export const clientTurns = counter('loginClients', 20, ASK);
export const siteTurns = counter('loginEmails', 200, ASK);
export const guessTurns = counter('loginGuesses', 60, 'try # codes');
