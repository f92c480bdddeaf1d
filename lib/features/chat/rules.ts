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
import { READS_ROOM, WRITES_ROOM } from './room-rules';
import { gapSince, isKey } from './state-rules';

/** A uid, a space and a name. */
const MENTION_LENGTH = 128 + 1 + LIMITS.displayName;

/** Google's emulator has no pattern for space, and production counts only ASCII as space anyway. */
const hasWords = (text: string): string =>
  String.raw`${text}.val().replace(' ', '').replace('\n', '').replace('\r', '').replace('\t', '') !== ''`;

const ownPicture = (folder: string): string =>
  all(
    textUpTo(1200),
    `newData.val().beginsWith('/media/${folder}/' + auth.uid + '/')`,
    String.raw`newData.val().matches(/^\/media\/${folder}\/[A-Za-z0-9_-]+\/[A-Za-z0-9_-]+\/[A-Za-z0-9_.!~*'()%-]+$/)`,
  );

/** The rules of the main room's messages, or of those of `$room`. */
export function messageRules(main: boolean): Rules {
  const reader = main ? ACTIVE : all(ACTIVE, READS_ROOM);
  const writer = main ? ACTIVE : all(ACTIVE, WRITES_ROOM);

  /** The member's part of a node as this write leaves it, seen from so many levels below a message. */
  const theirs = (node: string, below: number): string =>
    `newData${'.parent()'.repeat(below + (main ? 2 : 3))}.child('${node}').child(auth.uid)`;

  /** The same write sets one of the member's marks to this message and this moment. */
  function pacedBy(name: string, below: number): string {
    const mark = (field: string): string =>
      `${theirs('chatState', below)}.child('${name}/${field}').val()`;
    return `(${all(
      `${mark('id')} === $id`,
      `${mark('room')} === ${main ? 'null' : '$room'}`,
      `${mark('at')} === now`,
    )})`;
  }

  const sending = all(
    isKey('$id'),
    "newData.hasChildren(['text', 'sender', 'avatar', 'uid', 'timestamp'])",
    either(hasWords("newData.child('text')"), "newData.hasChild('imageUrl')"),
    ...['likes', 'editedAt', 'pinnedAt'].map(
      (field) => `!newData.hasChild('${field}')`,
    ),
    pacedBy('lastSent', 0),
    // So that their messages can be found without looking in every room.
    ...(main
      ? []
      : [`${theirs('roomState', 0)}.child($room).hasChild('wrote')`]),
  );
  const deleting = "!newData.exists() && data.child('uid').val() === auth.uid";

  const byItsAuthor = all(
    writer,
    "data.parent().child('uid').val() === auth.uid",
  );

  /** Edits are granted field by field, since a grant on the whole message would cover other people's likes. */
  const edit = (...conditions: string[]): Rules => ({
    '.write': allow(
      byItsAuthor,
      "newData.parent().child('editedAt').val() === now",
      ...conditions,
    ),
  });

  const side = {
    ...edit(),
    ...valid(
      'newData.isNumber()',
      'newData.val() >= 1',
      'newData.val() <= 16383',
    ),
  };

  const indexedLike = `(${all(
    pacedBy('lastTouched', 2),
    `${theirs('memberLikes', 2)}.hasChild(${main ? "'_'" : "$room + '_'"} + $id)`,
  )})`;

  return {
    '.read': allow(
      reader,
      either(orderedBy('timestamp'), orderedBy('pinnedAt')),
      either(
        `(${atMost(LIMITS.chatPage, 'Last')})`,
        `(${atMost(LIMITS.chatPage, 'First')})`,
      ),
    ),
    $id: {
      '.read': allow(reader),
      '.write': allow(writer, `(data.exists() ? (${deleting}) : (${sending}))`),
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
          either(
            'newData.exists()',
            hasWords("newData.parent().child('text')"),
          ),
        ),
        ...valid(
          either(
            'newData.val() === data.val()',
            `(${ownPicture(main ? 'messageImages' : 'roomImages')})`,
          ),
        ),
      },
      mentions: {
        ...edit(),
        $slot: valid('$slot.matches(/^m[0-9]$/)', textUpTo(MENTION_LENGTH)),
        ...valid('newData.hasChildren()'),
      },
      imageWidth: side,
      imageHeight: side,
      editedAt: {
        '.write': allow(
          byItsAuthor,
          'newData.val() === now',
          gapSince('data'),
          either(
            pacedBy('lastTouched', 1),
            // A tab of format 1 sets no mark. It can still mend its newest message, which the gap paces.
            ...(main
              ? [
                  pacedBy('lastChanged', 1),
                  "root.child('chatState').child(auth.uid).child('lastSent/id').val() === $id",
                ]
              : []),
          ),
        ),
        ...valid(),
      },
      pinnedAt: valid('newData.isNumber()'),
      likes: {
        $uid: {
          '.write': allow(
            OWN,
            writer,
            "data.parent().parent().hasChild('timestamp')",
            either(
              // A like can be taken back only as often as it is given.
              '!newData.exists()',
              indexedLike,
              ...(main ? [pacedBy('lastChanged', 2)] : []),
            ),
          ),
          ...valid('newData.val() === true'),
        },
        ...valid(),
      },
      ...NOTHING_ELSE,
      ...valid(),
    },
  };
}
