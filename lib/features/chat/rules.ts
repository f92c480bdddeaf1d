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
/** Google's emulator has no pattern for space, and production counts only ASCII as space anyway. */
const hasWords = (text: string): string =>
  String.raw`${text}.val().replace(' ', '').replace('\n', '').replace('\r', '').replace('\t', '') !== ''`;

/** The same write sets one of the member's marks to this message and this moment. */
function pacedBy(mark: 'lastSent' | 'lastChanged', depth: number): string {
  const state = `newData${'.parent()'.repeat(depth)}.child('chatState').child(auth.uid)`;
  return all(
    `${state}.child('${mark}/id').val() === $id`,
    `${state}.child('${mark}/at').val() === now`,
  );
}

const gapSince = (time: string): string =>
  either('!data.exists()', `now >= ${time}.val() + ${LIMITS.chatGapMs}`);

/** A message is written together with `lastSent`, which paces its sender. */
const SENDING = all(
  isKey('$id'),
  "newData.hasChildren(['text', 'sender', 'avatar', 'uid', 'timestamp'])",
  either(hasWords("newData.child('text')"), "newData.hasChild('imageUrl')"),
  "!newData.hasChild('likes')",
  "!newData.hasChild('editedAt')",
  pacedBy('lastSent', 2),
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
      '.write': allow(
        BY_ITS_AUTHOR,
        'newData.val() === now',
        gapSince('data'),
        // A tab of format 1 sets no mark. It can still mend its newest message, which the gap paces.
        either(
          `(${pacedBy('lastChanged', 3)})`,
          "root.child('chatState').child(auth.uid).child('lastSent/id').val() === $id",
        ),
      ),
      ...valid(),
    },
    likes: {
      $uid: {
        '.write': allow(
          OWN,
          ACTIVE,
          "data.parent().parent().hasChild('timestamp')",
          // A like can be taken back only as often as it is given.
          either('!newData.exists()', `(${pacedBy('lastChanged', 4)})`),
        ),
        ...valid('newData.val() === true'),
      },
      ...valid(),
    },
    ...NOTHING_ELSE,
    ...valid(),
  },
};

const PACE: Rules = {
  '.write': allow(
    OWN,
    ACTIVE,
    "newData.hasChildren(['id', 'at'])",
    "newData.child('at').val() === now",
    gapSince("data.child('at')"),
  ),
  id: valid(textUpTo(64)),
  at: valid('newData.isNumber()'),
  ...NOTHING_ELSE,
  ...valid(),
};

export const CHAT_STATE_RULES: Rules = {
  $uid: {
    '.read': allow(OWN),
    lastSent: PACE,
    lastChanged: PACE,
    readUpTo: { '.write': allow(OWN, ACTIVE), ...valid('newData.isNumber()') },
    ...valid(),
  },
};
