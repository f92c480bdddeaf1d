import 'server-only';
import { SHIPPED } from './content';
import { type Released, releasedTerms } from './released-records';
import { SITE } from './revision';
import { letterheadOf, termsOf } from './terms';

/**
 * The terms of records from before each held its own, which are those of `content/`. The first call pins them,
 * so call it before anything that can lead to a change in `content/`.
 */
export async function pinReleasedTerms(): Promise<Released> {
  const pinned = await releasedTerms.read(SITE);
  if (pinned) return pinned;
  const shipped = {
    programs: SHIPPED.programs.map((program) => ({
      id: program.id,
      ...termsOf(program),
    })),
    letterhead: letterheadOf(SHIPPED),
  };
  if (await releasedTerms.create(SITE, shipped)) return shipped;
  return (await releasedTerms.read(SITE)) ?? shipped;
}
