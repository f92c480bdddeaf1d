import { EXAMPLE_DOMAIN } from '@/lib/shared/text/example-domain';

export interface StandIn {
  /** To its mark, or to the example address. */
  path: string[];
  /** In the file's own names. */
  words: string;
}

function labelOf(entry: unknown, index: string): string {
  const { id, label, name } = Object(entry);
  return String(id ?? label ?? name ?? `entry ${Number(index) + 1}`);
}

/** Where the stand-ins are in one file's data, however deep, so new facts need no change here. */
export function standInsIn(
  data: unknown,
  trail: string[] = [],
  path: string[] = [],
): StandIn[] {
  if (typeof data !== 'object' || data === null) return [];
  const isMarked = 'sample' in data && data.sample === true;
  return Object.entries(data).flatMap(([key, value]) => {
    const name = Array.isArray(data) ? labelOf(value, key) : key;
    const at = (names: string[], fault: string): StandIn => ({
      path: [...path, key],
      words: `${[...trail, ...names].join(' > ')} ${fault}`,
    });
    if (key === 'sample' && isMarked) return at([], 'is a sample');
    if (key.endsWith('IsSample') && value === true)
      return at([key.replace('IsSample', '')], 'is a sample');
    if (typeof value === 'string' && !isMarked && EXAMPLE_DOMAIN.test(value))
      return at([name], `is still ${value}`);
    return standInsIn(value, [...trail, name], [...path, key]);
  });
}
