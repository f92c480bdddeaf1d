/** A time as its author chose it, by this browser's clock. */
export interface LocalMoment {
  day: string;
  time: string;
  /** The moment that those named when they were chosen, in ISO 8601. Null while either is incomplete. */
  at: string | null;
}

const two = (number: number): string => String(number).padStart(2, '0');

export function localMomentOf(at: string): LocalMoment {
  const date = new Date(at);
  return {
    day: `${String(date.getFullYear()).padStart(4, '0')}-${two(date.getMonth() + 1)}-${two(date.getDate())}`,
    time: `${two(date.getHours())}:${two(date.getMinutes())}`,
    at,
  };
}

/** A time that the clocks skip moves on with them, and one that they repeat is its first. */
export function chooseMoment(day: string, time: string): LocalMoment {
  const complete = /^\d{4}-\d\d-\d\d$/.test(day) && time;
  return {
    day,
    time,
    at: complete ? new Date(`${day}T${time}`).toJSON() : null,
  };
}

export function isSkipped({ day, time }: LocalMoment): boolean {
  const { at } = chooseMoment(day, time);
  return at !== null && localMomentOf(at).time !== time;
}

export function tomorrowMorning(): LocalMoment {
  const date = new Date();
  date.setDate(date.getDate() + 1);
  return chooseMoment(localMomentOf(date.toISOString()).day, '09:00');
}

/** With the name of the zone, as it will be on that day. */
export const spelledOut = (at: string): string =>
  new Date(at).toLocaleString(undefined, {
    weekday: 'long',
    year: 'numeric',
    month: 'long',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'long',
  });
