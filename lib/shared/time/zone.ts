/** A zone by its name, such as America/Chicago. An offset is not one. */
export function isZone(timeZone: string): boolean {
  try {
    return (
      /^[A-Za-z][\w/+-]*$/.test(timeZone) &&
      Boolean(new Intl.DateTimeFormat('en', { timeZone }))
    );
  } catch {
    return false;
  }
}
