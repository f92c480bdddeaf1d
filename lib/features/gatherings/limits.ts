export const MOST_GUESTS = 10;
/** For one date, those who wait included. */
export const MOST_ANSWERS = 500;
/** After the date's last day. */
export const KEPT_DAYS = 30;
/** An editor has this long to mend a slip before anyone is told of it. */
export const GRACE_MS = 3 * 60_000;
