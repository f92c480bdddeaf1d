// Where a room's records lie. The main room's id is empty, and its records are where they have always been.

export const MAIN_ROOM = '';

/** With no underscore, so that a key can be split again. */
export const ROOM_ID = /^[A-Za-z0-9-]{1,60}$/;

export const messagesPath = (room: string): string =>
  room ? `roomMessages/${room}` : 'messages';

/** How far a member has read there, and whether they have muted it. */
export const statePath = (uid: string, room: string): string =>
  room ? `roomState/${uid}/${room}` : `chatState/${uid}`;

export const seatPath = (room: string, uid: string): string =>
  `roomMembers/${room}/${uid}`;

/** Names one message among those of every room. */
export interface MessageName {
  room: string;
  id: string;
}

export const messagePath = ({ room, id }: MessageName): string =>
  `${messagesPath(room)}/${id}`;

export const messageKey = ({ room, id }: MessageName): string =>
  `${room}_${id}`;

export const markerPath = (name: MessageName): string =>
  `messageMarkers/${messageKey(name)}`;

export function splitKey(key: string): MessageName {
  const at = key.indexOf('_');
  return { room: key.slice(0, Math.max(at, 0)), id: key.slice(at + 1) };
}
