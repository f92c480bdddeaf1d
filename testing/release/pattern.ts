// A pattern is a recorded answer, in which these stand for what may change.
const TEXT = '{text}';
const NUMBER = '{number}';

const UUID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g;

const isObject = (value: unknown) =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const escaped = (text: string) => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');

function fits(pattern: unknown, value: unknown): boolean {
  if (pattern === NUMBER) return typeof value === 'number';
  if (typeof pattern !== 'string' || typeof value !== 'string')
    return pattern === value;
  const parts = pattern.split(TEXT).map(escaped);
  return new RegExp(`^${parts.join('.+')}$`, 's').test(value);
}

/** Each thing in the pattern that the value lacks. Added fields and added entries are no loss. */
export function losses(pattern, value, place = ''): string[] {
  if (Array.isArray(pattern) && Array.isArray(value)) {
    let from = 0;
    return pattern.flatMap((entry, index) => {
      const lossesAt = (at: number) =>
        losses(entry, value[at], `${place}[${index}]`);
      for (let at = from; at < value.length; at++) {
        if (lossesAt(at).length > 0) continue;
        from = at + 1;
        return [];
      }
      return lossesAt(from);
    });
  }
  if (isObject(pattern) && isObject(value))
    return Object.keys(pattern).flatMap((key) =>
      losses(pattern[key], value[key], `${place}.${key}`),
    );
  if (fits(pattern, value)) return [];
  return [
    `${place} was ${JSON.stringify(pattern)}, and is ${JSON.stringify(value)}`,
  ];
}

/** What two runs have in common, less random ids and `wording`, which is the church's to edit. */
export function patternOf(one, other, wording: string[]) {
  if (Array.isArray(one) && one.length === other?.length)
    return one.map((entry, index) => patternOf(entry, other[index], wording));
  if (isObject(one) && isObject(other))
    return Object.fromEntries(
      Object.keys(one)
        .filter((key) => key in other)
        .map((key) => [key, patternOf(one[key], other[key], wording)]),
    );
  if (one === other)
    return typeof one === 'string'
      ? [UUID, ...wording].reduce(
          (text, words) => text.replaceAll(words, TEXT),
          one,
        )
      : one;
  if (typeof one === 'number' && typeof other === 'number') return NUMBER;
  if (typeof one === 'string' && typeof other === 'string') return TEXT;
  throw new Error(
    `Two runs disagree: ${JSON.stringify(one)} and ${JSON.stringify(other)}`,
  );
}
