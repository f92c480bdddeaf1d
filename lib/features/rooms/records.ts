import * as z from 'zod';
import { roomSchema, SEATS } from '@/lib/features/chat/access';
import { childrenAt } from '@/lib/features/chat/indexes';
import { ROOM_LIMITS } from '@/lib/features/chat/limits';
import { READS_ROOM, takesIn } from '@/lib/features/chat/room-rules';
import { defineNode } from '@/lib/platform/records/node';
import {
  ACTIVE,
  allow,
  atMost,
  orderedBy,
  OWN,
} from '@/lib/platform/records/rules';

/** Every room but the main one. A browser can list only those of a role that its member holds. */
export const rooms = defineNode({
  name: 'rooms',
  schema: roomSchema,
  indexes: ['audience'],
  rules: {
    '.read': allow(
      ACTIVE,
      orderedBy('audience'),
      takesIn('query.equalTo'),
      atMost(ROOM_LIMITS.rooms, 'First'),
    ),
    $room: { '.read': allow(ACTIVE, READS_ROOM) },
  },
  personal: 'none',
});

/** `{room}/{uid}`: who has a seat. The rules go by this. */
export const roomMembers = defineNode({
  name: 'roomMembers',
  schema: z.enum(SEATS),
  depth: 2,
  rules: { $room: { $uid: { '.read': allow(OWN) } } },
  personal: [
    {
      by: '$uid',
      listed: async (uid) =>
        (await childrenAt(`memberRooms/${uid}`)).map(({ key }) => key),
      export: false,
      erase: 'delete',
    },
  ],
});

/**
 * `{uid}/{room}`: the same seats, by member. A room has `joinedAt` and a conversation `activeAt`,
 * so that each kind can be listed without the other.
 */
export const memberRooms = defineNode({
  name: 'memberRooms',
  schema: z.object({
    id: z.string(),
    joinedAt: z.number().optional(),
    activeAt: z.number().optional(),
  }),
  depth: 2,
  indexes: ['joinedAt', 'activeAt'],
  rules: {
    $uid: { '.read': allow(OWN, ACTIVE, atMost(ROOM_LIMITS.rooms, 'Last')) },
  },
  personal: [{ by: '.key', export: 'privateRooms', erase: 'delete' }],
});
