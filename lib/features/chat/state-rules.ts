import {
  ACTIVE,
  all,
  allow,
  either,
  NOTHING_ELSE,
  OWN,
  type Rules,
  textUpTo,
  valid,
} from '@/lib/platform/records/rules';
import { LIMITS } from '@/lib/shared/limits';
import { READS_ROOM } from './room-rules';

export const isKey = (value: string): string =>
  `${value}.matches(/^[A-Za-z0-9_-]+$/) && ${value}.length <= 64`;

export const gapSince = (time: string): string =>
  either('!data.exists()', `now >= ${time}.val() + ${LIMITS.chatGapMs}`);

const PACE: Rules = {
  '.write': allow(
    OWN,
    ACTIVE,
    "newData.hasChildren(['id', 'at'])",
    "newData.child('at').val() === now",
    gapSince("data.child('at')"),
  ),
  id: valid(textUpTo(64)),
  room: valid(textUpTo(64)),
  at: valid('newData.isNumber()'),
  ...NOTHING_ELSE,
  ...valid(),
};

const readerState = (...conditions: string[]): Rules => ({
  readUpTo: {
    '.write': allow(OWN, ACTIVE, ...conditions),
    ...valid('newData.isNumber()'),
  },
  muted: {
    '.write': allow(OWN, ACTIVE, ...conditions),
    ...valid('newData.val() === true'),
  },
});

export const CHAT_STATE_RULES: Rules = {
  $uid: {
    '.read': allow(OWN),
    lastSent: PACE,
    lastTouched: PACE,
    lastChanged: PACE,
    ...readerState(),
    ...valid(),
  },
};

export const ROOM_STATE_RULES: Rules = {
  $uid: {
    $room: {
      '.read': allow(OWN),
      ...readerState(READS_ROOM),
      // It cannot be taken back, or their messages there would outlast their account.
      wrote: {
        '.write': allow(OWN, ACTIVE, READS_ROOM, 'newData.val() === true'),
        ...valid(),
      },
      ...valid(),
    },
    ...valid(),
  },
};

const AFTER = 'newData.parent().parent().parent()';
const touched = (field: string): string =>
  `${AFTER}.child('chatState').child($uid).child('lastTouched/${field}').val()`;

const matchesLike = (keyStart: string, messages: string): string =>
  all(
    `$key === ${keyStart} + ${touched('id')}`,
    `newData.exists() === ${AFTER}.${messages}.child(${touched('id')}).child('likes').hasChild($uid)`,
  );
const IN_MAIN = matchesLike("'_'", "child('messages')");
const IN_ROOM = matchesLike(
  `${touched('room')} + '_'`,
  `child('roomMessages').child(${touched('room')})`,
);

/** An entry comes and goes only with the like itself, of the message that `lastTouched` names. */
export const LIKE_INDEX_RULES: Rules = {
  $uid: {
    $key: {
      '.write': allow(
        OWN,
        ACTIVE,
        `(${touched('room')} === null ? (${IN_MAIN}) : (${IN_ROOM}))`,
      ),
      ...valid('newData.val() === true'),
    },
    ...valid(),
  },
};
