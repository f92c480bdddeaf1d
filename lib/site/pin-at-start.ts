import 'server-only';
import { credentials } from '@/lib/features/credentials/records';
import { enrolments } from '@/lib/features/studies/records';
import { pinReleasedTerms } from '@/lib/platform/content/released';

/** The next deploy may change `content/` before anyone has opened a record. An empty site is left empty, for a restore. */
export async function pinAtStart(): Promise<void> {
  const pages = await Promise.all([
    enrolments.page('all', { limit: 1 }),
    credentials.page('all', { limit: 1 }),
  ]);
  if (pages.some(({ items }) => items.length > 0)) await pinReleasedTerms();
}
