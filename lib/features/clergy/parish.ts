import { type Parish, parishNamed } from '@/lib/platform/content/parishes';
import type { Cleric } from './schema';

/** An entry from format 1, or from before its parish was listed, has only the words. */
export function parishOf(
  { parish, parishId }: Pick<Cleric, 'parish' | 'parishId'>,
  parishes: Parish[],
): Parish | undefined {
  return (
    parishes.find(({ id }) => id === parishId) ?? parishNamed(parishes, parish)
  );
}
