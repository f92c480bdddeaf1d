import { routes } from '@/lib/shared/routes';
import type { Facts } from './facts';

/** False for a page that would have nothing to show, and so does not yet exist for visitors. */
export function isSetUp({ giving, parishes }: Facts, path: string): boolean {
  if (path === routes.give)
    return giving.links.length > 0 || giving.cheque !== undefined;
  return path !== routes.parishes || parishes.length > 0;
}
