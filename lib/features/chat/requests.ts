import * as z from 'zod';
import { MAIN_ROOM, ROOM_ID } from './paths';

export const inRoomSchema = z.object({
  room: z.string().max(128).default(MAIN_ROOM),
});

export const markedRoomSchema = z.object({
  room: z.string().regex(ROOM_ID, 'That is no room’s id.').optional(),
});

export const pinSchema = z.strictObject({ pinned: z.boolean() });

export const roomPictureSchema = inRoomSchema.extend({
  url: z.string().max(1200).default(''),
  w: z.coerce.number().catch(0),
});
