import { seating } from '@/lib/features/rooms/seats';
import { NOW } from './chat';
import { type Person, unique } from './people';
import { node } from './stored';

/** Stores a room past the API, and returns its id. */
export async function storedRoom(audience, people: Person[] = [], more = {}) {
  const id = unique();
  const listing = audience === 'direct' ? 'activeAt' : 'joinedAt';
  await node('/').update(
    Object.assign(
      { [`rooms/${id}`]: { name: `Sample ${id}`, audience, ...more } },
      ...people.map(({ uid }) => seating(id, uid, 'write', listing)),
    ),
  );
  return id;
}

/** The changes that a browser writes to send a message there. */
export const sendingTo = (room, { uid, name }: Person, id, fields = {}) => ({
  [`roomMessages/${room}/${id}`]: {
    text: 'Peace',
    sender: name,
    avatar: '',
    uid,
    timestamp: NOW,
    ...fields,
  },
  [`chatState/${uid}/lastSent`]: { id, room, at: NOW },
  [`roomState/${uid}/${room}/wrote`]: true,
});

/** The same for a like, in any room. Null takes it back. */
export const liking = (room, { uid }: Person, id, liked = true) => ({
  [`${room ? `roomMessages/${room}` : 'messages'}/${id}/likes/${uid}`]: liked,
  [`chatState/${uid}/lastTouched`]: { id, room: room || null, at: NOW },
  [`memberLikes/${uid}/${room}_${id}`]: liked,
});

/** Stores a message there past the rules, and returns its id. */
export async function storedIn(room, person: Person, fields = {}) {
  const id = unique();
  await node('/').update(sendingTo(room, person, id, fields));
  return id;
}
