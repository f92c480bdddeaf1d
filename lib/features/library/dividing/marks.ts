/** Where a passage begins, as offsets into the text. */
export interface Mark {
  key: number;
  /** What lies between these two is its number, which is not kept among its words. */
  from: number;
  to: number;
  /** Where its chapter's heading begins, if it is the first verse. */
  lead?: number;
}

export interface Marking {
  marks: Mark[];
  /** Those that look like marks, but are out of order. */
  strays: Mark[];
}

/** Keeps as many as can stand in rising order. Of two with one number, the first is kept. */
export function inOrder(candidates: Mark[]): Marking {
  interface Link {
    mark: Mark;
    before?: Link;
  }
  const tails: Link[] = [];
  for (const mark of candidates) {
    let [low, high] = [0, tails.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((tails[middle]?.mark.key ?? 0) < mark.key) low = middle + 1;
      else high = middle;
    }
    if (tails[low]?.mark.key !== mark.key)
      tails[low] = { mark, before: tails[low - 1] };
  }
  const kept = new Set<Mark>();
  for (let link = tails.at(-1); link; link = link.before) kept.add(link.mark);
  return {
    marks: candidates.filter((mark) => kept.has(mark)),
    strays: candidates.filter((mark) => !kept.has(mark)),
  };
}
