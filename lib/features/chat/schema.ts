// The small build of zod, because the chat has a budget.
import * as z from 'zod/mini';
import { keptPictureSchema } from '@/lib/features/pictures/kept-picture';
import {
  type Picture,
  pictureFrom,
  showablePicture,
} from '@/lib/features/pictures/picture';
import { LIMITS } from '@/lib/shared/limits';

/** The last moment that a Date can hold. */
export const END_OF_TIME = 8.64e15;

export interface Message {
  id: string;
  uid: string;
  sender: string;
  photo: string | null;
  timestamp: number;
  text: string;
  picture: Picture | null;
  replyTo: string | null;
  /** As `mentions.ts` reads them. */
  mentions: string[];
  edited: boolean;
  pinned: boolean;
  likers: string[];
}

/** What a person writes. The rest of a message comes from their member record and the server. */
export type Composition = Pick<
  Message,
  'text' | 'picture' | 'replyTo' | 'mentions'
>;

const key = z.string().check(z.regex(/^[\w-]{1,128}$/));

/** `messages/{id}`, and `roomMessages/{room}/{id}`. */
export const messageSchema = z.pipe(
  z.looseObject({
    id: z.string(),
    uid: z.catch(z.string(), ''),
    sender: z.catch(z.string().check(z.minLength(1)), 'Anonymous'),
    avatar: z.catch(z.string(), ''),
    timestamp: z.number().check(z.gte(0), z.lte(END_OF_TIME)),
    text: z.catch(z.string(), ''),
    replyTo: z.catch(z.nullable(key), null),
    mentions: z.catch(z.record(z.string(), z.string()), {}),
    likes: z.catch(z.record(z.string(), z.unknown()), {}),
  }),
  z.transform(
    ({
      id,
      uid,
      sender,
      avatar,
      timestamp,
      text,
      replyTo,
      mentions,
      likes,
      ...rest
    }): Message => ({
      id,
      uid,
      sender,
      photo: showablePicture(avatar),
      timestamp,
      text,
      picture: pictureFrom(rest),
      replyTo,
      mentions: Object.values(mentions),
      edited: 'editedAt' in rest,
      pinned: 'pinnedAt' in rest,
      likers: Object.keys(likes).filter((liker) => likes[liker] === true),
    }),
  ),
);

export const keptMentionsSchema = z.catch(z.array(z.string()), []);

/** A composition as this browser stored it. */
export const compositionSchema = z.object({
  text: z.string(),
  picture: keptPictureSchema,
  replyTo: z.nullable(key),
  mentions: keptMentionsSchema,
});

/** Of something that this browser has queued. Earlier tabs knew only the main room. */
export const queuedRoomSchema = z.catch(z.string(), '');

export function isBlank({
  text,
  picture,
}: Pick<Composition, 'text' | 'picture'>): boolean {
  return !text.trim() && !picture;
}

export function tooLong(text: string): string | undefined {
  if (text.trim().length <= LIMITS.chatMessage) return undefined;
  return `A message can be at most ${LIMITS.chatMessage.toLocaleString('en-US')} characters.`;
}
