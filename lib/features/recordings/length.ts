/** How long a recording plays, in round words. */
export function playingTime(seconds: number): string {
  if (seconds < 60) return `${seconds} sec`;
  const minutes = Math.round(seconds / 60);
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return [hours && `${hours} hr`, rest && `${rest} min`]
    .filter(Boolean)
    .join(' ');
}
