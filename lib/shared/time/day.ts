const formatters = new Map<string, Intl.DateTimeFormat>();

/** The day that a moment falls on, as 2027-03-01. */
export function dayIn(at: number, timeZone: string): string {
  const formatter =
    formatters.get(timeZone) ??
    new Intl.DateTimeFormat('en-US', {
      timeZone,
      year: 'numeric',
      month: '2-digit',
      day: '2-digit',
    });
  formatters.set(timeZone, formatter);
  const { year, month, day } = Object.fromEntries(
    formatter.formatToParts(at).map(({ type, value }) => [type, value]),
  );
  return `${year}-${month}-${day}`;
}
