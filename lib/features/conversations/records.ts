import * as z from 'zod';
import { ROOM_ID } from '@/lib/features/chat/paths';
import { defineCounter } from '@/lib/platform/rate-limit/server';
import { defineNode } from '@/lib/platform/records/node';
import { idSchema } from '@/lib/shared/validate';
import { CONVERSATION_LIMITS } from './schema';

const pairSchema = z.object({
  room: z.string().regex(ROOM_ID),
  opener: idSchema,
  invited: idSchema,
});

export type Pair = z.output<typeof pairSchema>;

/** Whoever stays can still read their own side. */
const closing = ({ room }: Pair): Record<string, true> => ({
  [`rooms/${room}/archived`]: true,
});

/** By a hash of the two uids. The room's id is random, so that it tells nobody who is in it. */
export const conversations = defineNode({
  name: 'conversations',
  schema: pairSchema,
  indexes: ['room'],
  personal: [
    {
      by: 'opener',
      export: 'conversationsOpened',
      erase: 'delete',
      also: closing,
    },
    {
      by: 'invited',
      export: 'conversationsJoined',
      erase: 'delete',
      also: closing,
    },
  ],
});

/** By a hash of the two uids, in this order. */
export const blocks = defineNode({
  name: 'blocks',
  schema: z.object({ by: idSchema, whom: idSchema }),
  personal: [
    { by: 'by', export: 'blocked', erase: 'delete' },
    { by: 'whom', export: false, erase: 'delete' },
  ],
});

export const conversationChoices = defineNode({
  name: 'conversationChoices',
  schema: z.object({ onlyClergy: z.boolean().catch(true) }),
  personal: [{ by: '.key', export: 'conversationChoices', erase: 'delete' }],
});

export const openingTurns = defineCounter({
  name: 'conversations',
  perHour: CONVERSATION_LIMITS.openedPerHour,
  allows: 'begin # new conversations',
  personal: [
    { by: '.key', export: 'rateLimits/conversations', erase: 'delete' },
  ],
});
