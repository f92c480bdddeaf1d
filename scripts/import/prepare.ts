import { createHash } from 'node:crypto';
import { isComplete, postSchema } from '../../lib/features/blog/post';
import { showablePicture } from '../../lib/features/pictures/picture';
import { readStoredDate } from '../../lib/shared/time/stored-date';
import { idSchema } from '../../lib/shared/validate';
import { quoted } from '../operator/progress';
import {
  childrenIn,
  type Fields,
  isObject,
  type Kind,
  looseName,
  type Source,
} from './layout';
import { countedTime, isAmbiguous, messageTime } from './times';

export interface Prepared {
  kind: Kind;
  key: string;
  id: string;
  fields: Fields;
  /** What the person importing should know about how it was read. */
  notes: string[];
}

const TEXT_FIELDS: Record<Kind, string[]> = {
  blogPosts: ['title', 'content', 'imageUrl', 'authorId', 'authorDisplayName'],
  messages: ['text', 'sender', 'avatar', 'uid', 'imageUrl'],
};
/** In the others, which are ids, names and addresses, stray spaces would break a match. */
const AS_TYPED = ['title', 'content', 'text'];
const OTHER_FIELDS = ['date', 'timestamp', 'likes'];
/** The site makes these itself, and another site's would clash with its own. */
const DERIVED_FIELDS = ['slug', 'sortKey', 'authorKey'];

/** Keys that Firebase refuses, and two that its SDK mishandles. */
const UNSTORABLE_KEY = /^(|__proto__|hasOwnProperty)$|[.$#[\]/\p{Cc}]/u;
const LONGEST_KEY = 128;
const DEEPEST = 16;
const LONGEST_TEXT = 2_000_000;

/** The key itself if the site can put it in an address, or else one that always stands for it. */
export function idFor(key: string): string {
  if (idSchema.safeParse(key).success && !UNSTORABLE_KEY.test(key)) return key;
  const hash = createHash('sha256').update(key).digest('hex');
  return `imported-${hash.slice(0, 20)}`;
}

function storable(value: unknown, notes: string[], depth = 0): unknown {
  if (typeof value === 'string') return value.toWellFormed();
  if (typeof value === 'number' && !Number.isFinite(value))
    return String(value);
  if (!isObject(value)) return value;
  const kept = childrenIn(value).flatMap(([key, child]) => {
    if (
      UNSTORABLE_KEY.test(key) ||
      key.length > LONGEST_KEY ||
      depth > DEEPEST
    ) {
      notes.push(`the field ${quoted(key)} cannot be stored, and was left out`);
      return [];
    }
    return [[key.toWellFormed(), storable(child, notes, depth + 1)]];
  });
  return Object.fromEntries(kept);
}

function withUsualNames(kind: Kind, record: Fields): Fields {
  const fields = { ...record };
  for (const name of [...TEXT_FIELDS[kind], ...OTHER_FIELDS]) {
    const written = Object.keys(fields).find(
      (each) => looseName(each) === looseName(name),
    );
    if (written && !(name in fields)) {
      fields[name] = fields[written];
      delete fields[written];
    }
  }
  for (const name of TEXT_FIELDS[kind]) {
    if (name in fields && !isObject(fields[name]))
      fields[name] = AS_TYPED.includes(name)
        ? String(fields[name])
        : String(fields[name]).trim();
  }
  return fields;
}

/** Likes may be a set, as specified, or a list of uids. */
function likesIn(likes: unknown): Fields {
  const uids = childrenIn(likes).flatMap(([key, value]) => {
    if (/^(true|1)$/i.test(String(value))) return key;
    return typeof value === 'string' && /^\d+$/.test(key) ? value : [];
  });
  return Object.fromEntries(
    uids.filter((uid) => idFor(uid) === uid).map((uid) => [uid, true]),
  );
}

/** The change that gives a post a date that the site can read. What it replaces is kept. */
export function dateMend(date: unknown): Fields {
  const time = countedTime(date);
  if (time === null) return {};
  const moment = new Date(time).toISOString();
  return moment === readStoredDate(date)
    ? {}
    : { date: moment, originalDate: date };
}

/** The same for a message's time. */
export function timeMend(stored: unknown, time: number): Fields {
  return time === stored
    ? {}
    : { timestamp: time, originalTimestamp: stored ?? null };
}

export const noTime = (stored: unknown): string =>
  stored === undefined
    ? 'it has no timestamp'
    : `its timestamp, ${quoted(stored)}, cannot be read`;

function preparePost(record: Prepared): string | undefined {
  const { id, fields, notes } = record;
  for (const name of DERIVED_FIELDS) delete fields[name];
  Object.assign(fields, dateMend(fields.date));
  const post = postSchema.parse({ ...fields, id });
  if (!isComplete(post))
    return `it has no ${post.title.trim() ? 'content' : 'title'}`;

  if (!post.date)
    notes.push(
      `its date, ${quoted(fields.date)}, cannot be read, so none is shown`,
    );
  if (isAmbiguous(fields.date))
    notes.push(`its date, ${quoted(fields.date)}, was read month first`);
  if (!post.authorId)
    notes.push('it has no usable authorId, so no member can edit it');
  return undefined;
}

function prepareMessage({ key, fields, notes }: Prepared): string | undefined {
  if (typeof fields.text !== 'string') {
    if (fields.text !== undefined) return 'its text is not text';
    fields.text = '';
  }
  if (!String(fields.text).trim() && !fields.imageUrl)
    return 'it has neither text nor a picture';

  const { timestamp } = fields;
  const sent = messageTime(timestamp, key);
  if (!sent) return noTime(timestamp);
  if (sent.guess) notes.push(`its time was ${sent.guess}`);
  if (!idSchema.safeParse(fields.uid).success)
    notes.push('it has no usable uid, so no member can edit it');
  Object.assign(fields, timeMend(timestamp, sent.time), {
    likes: likesIn(fields.likes),
  });
  return undefined;
}

/** A record as it will be stored, or else why it cannot be. */
export function prepare({ kind, key, value }: Source): Prepared | string {
  if (!isObject(value) || Array.isArray(value))
    return `it is ${quoted(value)}, not a record`;
  const notes: string[] = [];
  const fields = withUsualNames(kind, storable(value, notes) as Fields);
  if (JSON.stringify(fields).length > LONGEST_TEXT)
    return 'it is larger than 2 MB';

  const record = { kind, key, id: idFor(key), fields, notes };
  const fault = (kind === 'blogPosts' ? preparePost : prepareMessage)(record);
  if (fault) return fault;

  if (record.id !== key)
    notes.push(`its key cannot be part of an address, so it is ${record.id}`);
  const picture = String(fields.imageUrl ?? '');
  if (picture && !/placeho/i.test(picture) && !showablePicture(picture))
    notes.push('its picture is not in Firebase Storage, and will not be shown');
  return record;
}
