let queue: Promise<unknown> = Promise.resolve();

/** A small file can unpack to much, so the server unpacks one thing at a time. */
export function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const turn = queue.then(work);
  queue = turn.catch(() => undefined);
  return turn;
}
