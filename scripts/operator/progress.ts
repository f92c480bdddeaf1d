const INTERVAL_MS = 2_000;

/** Gives the function to call as work is done. It prints a line now and then, so logs stay short. */
export function progress(
  label: string,
  total?: number,
): (amount?: number) => void {
  let done = 0;
  let shownAt = Date.now();
  return (amount = 1) => {
    done += amount;
    if (Date.now() - shownAt < INTERVAL_MS) return;
    shownAt = Date.now();
    const outOf = total ? ` of ${total.toLocaleString('en-US')}` : '';
    console.log(`  ${label}: ${done.toLocaleString('en-US')}${outOf}…`);
  };
}

/** A key or value from someone's data, made safe and short enough for a terminal. */
export function quoted(value: unknown): string {
  const text = (JSON.stringify(value) ?? 'nothing').replace(/\p{Cc}/gu, '?');
  return text.length > 80 ? `${text.slice(0, 80)}…` : text;
}
