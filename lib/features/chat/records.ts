import * as z from 'zod';
import { defineNode } from '@/lib/platform/records/node';
import { CHAT_STATE_RULES, MESSAGE_RULES } from './rules';
import { messageSchema } from './schema';

export const messages = defineNode({
  name: 'messages',
  schema: messageSchema,
  indexes: ['timestamp', 'imageUrl'],
  rules: MESSAGE_RULES,
  personal: [
    { by: 'uid', export: 'messages', erase: 'delete' },
    { by: 'likes/$uid', export: 'likedMessages', erase: 'delete' },
  ],
});

const paceSchema = z.object({ id: z.string(), at: z.number() }).optional();

export const chatState = defineNode({
  name: 'chatState',
  schema: z.object({
    lastSent: paceSchema,
    lastChanged: paceSchema,
    readUpTo: z.number().optional(),
  }),
  rules: CHAT_STATE_RULES,
  personal: [{ by: '.key', export: 'chatState', erase: 'delete' }],
});
