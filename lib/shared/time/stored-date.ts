const WITH_ZONE = /\d:\d\d(:\d\d(\.\d+)?)? ?(Z|GMT|UTC|[+-]\d\d:?\d\d)/i;
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const LAST_MOMENT = Date.UTC(9999, 11, 31);

function day(
  year?: string,
  month?: string | number,
  date?: string,
): string | null {
  const made = new Date(
    Date.UTC(Number(year), Number(month) - 1, Number(date)),
  );
  const real = made.getUTCMonth() === Number(month) - 1 && Number(year) >= 1970;
  return real ? made.toISOString().slice(0, 10) : null;
}

function moment(time: number): string | null {
  return time >= 0 && time <= LAST_MOMENT ? new Date(time).toISOString() : null;
}

function writtenDay(text: string): string | null {
  const [, year, month, date] =
    /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)/.exec(text) ?? [];
  if (year) return day(year, month, date);

  const [, first, mark, second, last] =
    /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4})(?!\d)/.exec(text) ?? [];
  if (last) {
    const dayFirst = mark === '.' || Number(first) > 12;
    return dayFirst ? day(last, second, first) : day(last, first, second);
  }

  const named = MONTHS.findIndex((name) =>
    new RegExp(`\\b${name}`, 'i').test(text),
  );
  return day(
    /\b\d{4}\b/.exec(text)?.[0],
    named + 1,
    /(?<!:)\b(\d\d?)(st|nd|rd|th)?\b(?!:)/.exec(text)?.[1],
  );
}

/**
 * A date as any earlier site may have stored it, in ISO 8601, or null if it cannot be read.
 * One that names no time zone gives its day alone, since its moment cannot be known.
 */
export function readStoredDate(stored: unknown): string | null {
  if (typeof stored === 'number') return moment(stored);
  if (typeof stored !== 'string' || stored.length > 100) return null;
  const text = stored.trim();
  if (/^\d{12,13}$/.test(text)) return moment(Number(text));
  return (WITH_ZONE.test(text) && moment(Date.parse(text))) || writtenDay(text);
}
