import * as z from 'zod';
import { ROOM_LIMITS } from '@/lib/features/chat/limits';
import { ROLES } from '@/lib/platform/identity/schema';
import { idSchema, lineSchema, textSchema } from '@/lib/shared/validate';

export const ROOM_AUDIENCES = [...ROLES, 'chosen'] as const;

const fieldsSchema = z.strictObject({
  name: lineSchema('The name', ROOM_LIMITS.name),
  about: textSchema('The description', ROOM_LIMITS.about).default(''),
  audience: z.enum(ROOM_AUDIENCES, 'Choose who the room is for.'),
  people: z
    .array(idSchema)
    .max(
      ROOM_LIMITS.people,
      `At most ${ROOM_LIMITS.people} people can be chosen for a room.`,
    )
    .default([]),
});

export type RoomFields = z.output<typeof fieldsSchema>;

export const saveRoomSchema = fieldsSchema.extend({
  basedOn: z.int().nullable().default(null),
});

export const roomQuerySchema = z.object({ id: idSchema.optional() });

export const archiveSchema = z.strictObject({ archived: z.boolean() });

/** A room as Administration lists it. */
export interface ManagedRoom extends RoomFields {
  id: string;
  archived: boolean;
  updatedAt: number;
}
