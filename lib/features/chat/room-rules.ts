import { ROLES } from '@/lib/platform/identity/schema';
import { all, either, memberField } from '@/lib/platform/records/rules';

// Who may do what in `$room`. `accessTo` says the same for the server and the screens.

const roomField = (field: string): string =>
  `root.child('rooms').child($room).child('${field}').val()`;

const SEAT = "root.child('roomMembers').child($room).child(auth.uid).val()";

const hasRole = (role: string): string =>
  either(
    ...[...new Set([role, 'admin'])].map(
      (each) => `${memberField('role')} === '${each}'`,
    ),
  );

/** The audience is a role that the member holds. */
export const takesIn = (audience: string): string =>
  either(
    ...ROLES.map((role) =>
      role === 'member'
        ? `${audience} === 'member'`
        : `(${all(`${audience} === '${role}'`, hasRole(role))})`,
    ),
  );

const BY_ROLE = takesIn(roomField('audience'));

export const READS_ROOM = either(
  BY_ROLE,
  `${SEAT} === 'write'`,
  `${SEAT} === 'read'`,
);

export const WRITES_ROOM = all(
  either(BY_ROLE, `${SEAT} === 'write'`),
  `${roomField('archived')} !== true`,
);
