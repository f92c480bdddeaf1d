// The phrases of the Realtime Database's rules.

export interface Rules {
  [key: string]: Rules | string | string[] | boolean;
}

export const all = (...conditions: string[]): string => conditions.join(' && ');

export const either = (...conditions: string[]): string =>
  `(${conditions.join(' || ')})`;

/** A field of someone's member record. */
export const memberField = (field: string, uid = 'auth.uid'): string =>
  `root.child('members').child(${uid}).child('${field}').val()`;

/** Asked at every read and write, so that a suspension bites at once. */
export const ACTIVE = `${memberField('status')} === 'active'`;

export const OWN = 'auth.uid === $uid';

/** For a `.read` or a `.write`. */
export const allow = (...conditions: string[]): string =>
  all('auth != null', ...conditions);

/** A priority could carry text past the length limits. */
export const valid = (...conditions: string[]): Rules => ({
  '.validate': all('newData.getPriority() === null', ...conditions),
});

export const NOTHING_ELSE: Rules = { $other: { '.validate': false } };

export const textUpTo = (length: number): string =>
  `newData.isString() && newData.val().length <= ${length}`;

export const orderedBy = (child: string): string =>
  `query.orderByChild === '${child}'`;

export const atMost = (count: number, end: 'First' | 'Last'): string =>
  `query.limitTo${end} != null && query.limitTo${end} <= ${count}`;

/** The name and photo of a member, as their own browser may copy them. */
export const nameOf = (uid?: string): Rules =>
  valid(`newData.val() === ${memberField('displayName', uid)}`);

export const photoOf = (uid?: string): Rules =>
  valid(
    either(
      "newData.val() === ''",
      `newData.val() === ${memberField('photoURL', uid)}`,
    ),
  );
