import { defineNode } from '@/lib/platform/records/node';
import {
  ACTIVE,
  allow,
  atMost,
  memberField,
  nameOf,
  NOTHING_ELSE,
  orderedBy,
  OWN,
  photoOf,
  textUpTo,
  valid,
} from '@/lib/platform/records/rules';
import { LIMITS } from '@/lib/shared/limits';
import { presenceSchema, SLOTS } from './schema';

export const onlineUsers = defineNode({
  name: 'onlineUsers',
  schema: presenceSchema,
  indexes: ['connections'],
  rules: {
    '.read': allow(
      ACTIVE,
      orderedBy('connections'),
      atMost(LIMITS.onlineList, 'First'),
    ),
    $uid: {
      '.read': allow(OWN),
      '.write': allow(OWN, ACTIVE, `${memberField('appearOffline')} !== true`),
      ...valid('newData.hasChildren()'),
      displayName: nameOf('$uid'),
      photoURL: photoOf('$uid'),
      online: valid('newData.isBoolean()'),
      lastActive: valid(textUpTo(30)),
      connections: {
        ...valid('newData.hasChildren()'),
        // The rules cannot count children, so they allow only a few names.
        $connection: valid(
          `$connection.matches(/^[${SLOTS}]$/)`,
          'newData.val() === now',
        ),
      },
      ...NOTHING_ELSE,
    },
  },
  personal: [{ by: '.key', export: 'onlineUsers', erase: 'delete' }],
  passing: true,
});
