import * as z from 'zod';
import { defineNode } from '@/lib/platform/records/node';
import { likedInMain, likedInRooms, roomsWrittenIn } from './indexes';
import { MARKER_RULES } from './marker-rules';
import { messageRules } from './rules';
import { messageSchema } from './schema';
import {
  CHAT_STATE_RULES,
  LIKE_INDEX_RULES,
  ROOM_STATE_RULES,
} from './state-rules';

const indexes = ['timestamp', 'imageUrl', 'pinnedAt', 'editedAt'];

export const messages = defineNode({
  name: 'messages',
  schema: messageSchema,
  indexes,
  rules: messageRules(true),
  personal: [
    { by: 'uid', export: 'messages', erase: 'delete' },
    {
      by: 'likes/$uid',
      listed: likedInMain,
      export: 'likedMessages',
      erase: 'delete',
    },
  ],
});

/** `{room}/{id}`, of every room but the main one. */
export const roomMessages = defineNode({
  name: 'roomMessages',
  schema: messageSchema,
  depth: 2,
  indexes,
  rules: { $room: messageRules(false) },
  personal: [
    {
      by: 'uid',
      within: roomsWrittenIn,
      export: 'roomMessages',
      erase: 'delete',
    },
    {
      by: 'likes/$uid',
      listed: likedInRooms,
      export: 'likedRoomMessages',
      erase: 'delete',
    },
  ],
});

/** `{room}_{id}`: a message that has been sent, edited or deleted, until the server has heard of it. */
export const messageMarkers = defineNode({
  name: 'messageMarkers',
  schema: z.object({ at: z.number() }),
  indexes: ['at'],
  rules: MARKER_RULES,
  personal: 'none',
});

const paceSchema = z.object({ id: z.string(), at: z.number() }).optional();
const readerSchema = z.object({
  readUpTo: z.number().optional(),
  muted: z.boolean().optional(),
});

/** A member's pace in all rooms, and their place in the main one. */
export const chatState = defineNode({
  name: 'chatState',
  schema: readerSchema.extend({
    lastSent: paceSchema,
    lastTouched: paceSchema,
    lastChanged: paceSchema,
  }),
  indexes: ['lastChanged/at'],
  rules: CHAT_STATE_RULES,
  personal: [{ by: '.key', export: 'chatState', erase: 'delete' }],
});

/** `{uid}/{room}`: their place in each other room. */
export const roomState = defineNode({
  name: 'roomState',
  schema: readerSchema.extend({ wrote: z.boolean().optional() }),
  depth: 2,
  rules: ROOM_STATE_RULES,
  personal: [{ by: '.key', export: 'roomState', erase: 'delete' }],
});

/** `{uid}/{room}_{id}`. */
export const memberLikes = defineNode({
  name: 'memberLikes',
  schema: z.literal(true),
  depth: 2,
  rules: LIKE_INDEX_RULES,
  personal: [{ by: '.key', export: false, erase: 'delete' }],
});

/** Every like that was given before this time is in `memberLikes`. */
export const likesIndexed = defineNode({
  name: 'likesIndexed',
  schema: z.number(),
  depth: 0,
  personal: 'none',
});
