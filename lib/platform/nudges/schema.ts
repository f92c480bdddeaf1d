/** `nudges/{uid}` and `nudges/staff` change whenever that may have. They hold nothing else. */
export const STAFF = 'staff';
