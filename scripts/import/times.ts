import { readStoredDate } from '../../lib/shared/time/stored-date';
import { isObject } from './layout';

const PUSH_DIGITS =
  '-0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz';
/** As seconds this is the year 5138, and as milliseconds 1973. */
const SECONDS_BELOW = 1e11;
/** Smaller numbers are counters or spreadsheet days, not moments since 2001. */
const EARLIEST_SECONDS = 1e9;
const MICROSECONDS_FROM = 1e15;

/** When Firebase made this key, which its first eight characters record. */
export function timeOfPushKey(key: string): number | null {
  if (!/^-[I-Z][\w-]{18}$/.test(key)) return null;
  return [...key.slice(0, 8)].reduce(
    (time, digit) => time * 64 + PUSH_DIGITS.indexOf(digit),
    0,
  );
}

/** Milliseconds, from a count in any usual unit or from a Firestore timestamp. */
export function countedTime(stored: unknown): number | null {
  if (isObject(stored)) {
    const nanoseconds = Number(stored.nanoseconds ?? stored._nanoseconds ?? 0);
    const seconds = Number(stored.seconds ?? stored._seconds);
    return countedTime(seconds + nanoseconds / 1e9);
  }
  const isCount =
    typeof stored === 'number' ||
    (typeof stored === 'string' &&
      /^\s*\d+(\.\d+)?(e\+?\d+)?\s*$/i.test(stored));
  let time = Number(stored);
  if (!isCount || !(time >= EARLIEST_SECONDS)) return null;
  if (time < SECONDS_BELOW) time *= 1000;
  else if (time >= MICROSECONDS_FROM) time /= 1000;
  return readStoredDate(time) ? Math.round(time) : null;
}

function timeOfDay(text: string): number {
  const [, hours = 0, minutes = 0, seconds = 0, half] =
    /(\d\d?):(\d\d)(?::(\d\d(?:\.\d+)?))?\s*(?:([ap])\.?m)?/i.exec(text) ?? [];
  const hour = half
    ? (Number(hours) % 12) + (half.toLowerCase() === 'p' ? 12 : 0)
    : Number(hours);
  return Math.round(
    ((hour * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000,
  );
}

/** True for such as 1/2/2024, which is read month first. */
export function isAmbiguous(stored: unknown): boolean {
  const [, first, second] =
    /^\s*(\d\d?)[-/] ?(\d\d?)[-/] ?\d{4}/.exec(
      typeof stored === 'string' ? stored : '',
    ) ?? [];
  const parts = [Number(first), Number(second)];
  return parts.every((part) => part <= 12) && parts[0] !== parts[1];
}

/** When a message was sent. `guess` says how it was settled, if the record does not say outright. */
export function messageTime(
  stored: unknown,
  key: string,
): { time: number; guess?: string } | null {
  const counted = countedTime(stored);
  if (counted !== null) return { time: counted };
  const written = typeof stored === 'string' ? readStoredDate(stored) : null;
  if (written?.includes('T')) return { time: Date.parse(written) };

  const pushed = timeOfPushKey(key);
  if (pushed !== null) return { time: pushed, guess: 'taken from its key' };
  if (written) {
    return {
      time: Date.parse(written) + timeOfDay(String(stored)),
      guess: `read as UTC${isAmbiguous(stored) ? ', month first' : ''}`,
    };
  }
  // The chat orders and shows any such number, so it need not be lost.
  return typeof stored === 'number' && readStoredDate(stored)
    ? { time: stored }
    : null;
}
