import {
  ACTIVE,
  all,
  allow,
  atMost,
  either,
  nameOf,
  NOTHING_ELSE,
  orderedBy,
  OWN,
  photoOf,
  type Rules,
  textUpTo,
  valid,
} from '@/lib/platform/records/rules';
import { LIMITS } from '@/lib/shared/limits';

const isKey = (value: string): string =>
  `${value}.matches(/^[A-Za-z0-9_-]+$/) && ${value}.length <= 64`;
const hasWords = (text: string): string => `${text}.val().matches(/\\S/)`;

const LAST_SENT =
  "newData.parent().parent().child('chatState').child(auth.uid).child('lastSent";

/** A message is written together with `lastSent`, which paces its sender. */
const SENDING = all(
  isKey('$id'),
  "newData.hasChildren(['text', 'sender', 'avatar', 'uid', 'timestamp'])",
  either(hasWords("newData.child('text')"), "newData.hasChild('imageUrl')"),
  "!newData.hasChild('likes')",
  "!newData.hasChild('editedAt')",
  `${LAST_SENT}/id').val() === $id`,
  `${LAST_SENT}/at').val() === now`,
);
const DELETING = "!newData.exists() && data.child('uid').val() === auth.uid";

const BY_ITS_AUTHOR = all(
  ACTIVE,
  "data.parent().child('uid').val() === auth.uid",
);

/** Edits are granted field by field, since a grant on the whole message would cover other people's likes. */
const edit = (...conditions: string[]): Rules => ({
  '.write': allow(
    BY_ITS_AUTHOR,
    "newData.parent().child('editedAt').val() === now",
    ...conditions,
  ),
});

const OWN_PICTURE = all(
  textUpTo(1200),
  "newData.val().beginsWith('/media/messageImages/' + auth.uid + '/')",
  String.raw`newData.val().matches(/^\/media\/messageImages\/[A-Za-z0-9_-]+\/[A-Za-z0-9_-]+\/[A-Za-z0-9_.!~*'()%-]+$/)`,
);
const SIDE = {
  ...edit(),
  ...valid(
    'newData.isNumber()',
    'newData.val() >= 1',
    'newData.val() <= 16383',
  ),
};

export const MESSAGE_RULES: Rules = {
  '.read': allow(
    ACTIVE,
    orderedBy('timestamp'),
    either(
      `(${atMost(LIMITS.chatPage, 'Last')})`,
      `(${atMost(LIMITS.chatPage, 'First')})`,
    ),
  ),
  $id: {
    '.read': allow(ACTIVE),
    '.write': allow(ACTIVE, `(data.exists() ? (${DELETING}) : (${SENDING}))`),
    uid: valid('newData.val() === auth.uid'),
    sender: nameOf(),
    avatar: photoOf(),
    timestamp: valid('newData.val() === now'),
    replyTo: valid('newData.isString()', isKey('newData.val()')),
    text: {
      ...edit(
        'newData.isString()',
        either(hasWords('newData'), "newData.parent().hasChild('imageUrl')"),
      ),
      ...valid(textUpTo(LIMITS.chatMessage)),
    },
    imageUrl: {
      ...edit(
        either('newData.exists()', hasWords("newData.parent().child('text')")),
      ),
      ...valid(either('newData.val() === data.val()', `(${OWN_PICTURE})`)),
    },
    imageWidth: SIDE,
    imageHeight: SIDE,
    editedAt: {
      '.write': allow(BY_ITS_AUTHOR, 'newData.val() === now'),
      ...valid(),
    },
    likes: {
      $uid: {
        '.write': allow(
          OWN,
          ACTIVE,
          "data.parent().parent().hasChild('timestamp')",
        ),
        ...valid('newData.val() === true'),
      },
      ...valid(),
    },
    ...NOTHING_ELSE,
    ...valid(),
  },
};

export const CHAT_STATE_RULES: Rules = {
  $uid: {
    '.read': allow(OWN),
    lastSent: {
      '.write': allow(
        OWN,
        ACTIVE,
        "newData.hasChildren(['id', 'at'])",
        "newData.child('at').val() === now",
        either(
          '!data.exists()',
          `now >= data.child('at').val() + ${LIMITS.chatGapMs}`,
        ),
      ),
      id: valid(textUpTo(64)),
      at: valid('newData.isNumber()'),
      ...NOTHING_ELSE,
      ...valid(),
    },
    readUpTo: { '.write': allow(OWN, ACTIVE), ...valid('newData.isNumber()') },
    ...valid(),
  },
};
