export const ROOM_LIMITS = {
  /** Archived ones included, conversations not. */
  rooms: 200,
  name: 60,
  about: 200,
  /** Chosen for one room. */
  people: 500,
  pins: 20,
  /** The list counts a room's unread messages up to this, and then says "20+". */
  counted: 20,
} as const;

/** In one message. Each has a slot, `m0` to `m9`, since the rules cannot count. */
export const MOST_MENTIONS = 10;
