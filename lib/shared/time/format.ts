const STYLES = {
  time: { timeStyle: 'short' },
  date: { dateStyle: 'long' },
  day: { dateStyle: 'full' },
  dateTime: { dateStyle: 'long', timeStyle: 'short' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

export type TimeStyle = keyof typeof STYLES;

/** Epoch milliseconds, or ISO 8601. A day alone, such as 2027-03-01, is that day everywhere. */
export type Moment = number | string;

// Making a formatter costs far more than using one.
const formatters = new Map<string, Intl.DateTimeFormat>();

function formatter(
  locale: string | undefined,
  options: Intl.DateTimeFormatOptions,
): Intl.DateTimeFormat {
  const key = JSON.stringify([locale, options]);
  const made = formatters.get(key) ?? new Intl.DateTimeFormat(locale, options);
  formatters.set(key, made);
  return made;
}

export function isDayAlone(moment: Moment): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(String(moment));
}

/** In the reader's own language and time zone. */
export function formatLocal(moment: Moment, style: TimeStyle): string {
  const options = isDayAlone(moment)
    ? { ...STYLES.date, timeZone: 'UTC' }
    : STYLES[style];
  return formatter(undefined, options).format(new Date(moment));
}

/** The day in a zone, for where the reader's own is not known. */
export function formatDay(moment: Moment, zone = 'UTC'): string {
  const timeZone = isDayAlone(moment) ? 'UTC' : zone;
  return formatter('en-US', { ...STYLES.date, timeZone }).format(
    new Date(moment),
  );
}

export function isSameLocalDay(a: number, b: number): boolean {
  return new Date(a).toDateString() === new Date(b).toDateString();
}
