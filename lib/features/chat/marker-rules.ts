import {
  ACTIVE,
  all,
  allow,
  either,
  NOTHING_ELSE,
  type Rules,
  textUpTo,
  valid,
} from '@/lib/platform/records/rules';

const field = (name: string): string => `newData.child('${name}').val()`;

/** The same write sends, edits or deletes that message, and it is the writer's own. */
function marks(keyStart: string, messages: string): string {
  const message = `${messages}.child(${field('id')})`;
  const before = `root.${message}`;
  const after = `newData.parent().parent().${message}`;
  const changed = all(
    `${after}.child('uid').val() === auth.uid`,
    either(
      `${after}.child('timestamp').val() === now`,
      `${after}.child('editedAt').val() === now`,
    ),
  );
  return all(
    `$key === ${keyStart} + ${field('id')}`,
    `(${after}.exists() ? (${changed}) : ${before}.child('uid').val() === auth.uid)`,
  );
}

const IN_MAIN = marks("'_'", "child('messages')");
const IN_ROOM = marks(
  `${field('room')} + '_'`,
  `child('roomMessages').child(${field('room')})`,
);

export const MARKER_RULES: Rules = {
  $key: {
    '.write': allow(
      ACTIVE,
      "newData.child('id').isString()",
      `${field('at')} === now`,
      `(newData.hasChild('room') ? (${IN_ROOM}) : (${IN_MAIN}))`,
    ),
    id: valid(textUpTo(128)),
    room: valid(textUpTo(64)),
    at: valid('newData.isNumber()'),
    ...NOTHING_ELSE,
    ...valid(),
  },
};
