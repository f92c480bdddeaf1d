import 'server-only';
import { clergy } from '@/lib/features/clergy/records';
import { parishOf } from '@/lib/features/clergy/parish';
import type { Standing } from '@/lib/features/clergy/standing';
import { withChoices } from '@/lib/features/clergy/withdrawal';
import { viewOf } from '@/lib/features/profiles/record';
import { profiles } from '@/lib/features/profiles/records';
import { withLastGood } from '@/lib/platform/cache/public-pages';
import type { Parish } from '@/lib/platform/content/parishes';
import { readMembers } from '@/lib/platform/identity/server';
import { LIMITS } from '@/lib/shared/limits';

export interface ParishCleric {
  name: string;
  order: string;
  standing: Standing;
  /** Both are from their public profile, if they have one. */
  photo: string | null;
  handle: string | null;
}

/** The register still lists the others, but a parish does not present them as its clergy. */
const PRESENTED: Standing[] = ['good', 'leave', 'retired'];

/** Those who consent to be on the public register. Older entries name a parish only in words, so no query can find them. */
export function clergyOf(
  id: string,
  parishes: Parish[],
): Promise<ParishCleric[]> {
  return withLastGood(`parish/${id}`, async () => {
    const { items } = await clergy.page('listed', {
      limit: LIMITS.clergyInParishes,
    });
    const own = items.filter(
      (entry) =>
        parishOf(entry, parishes)?.id === id &&
        PRESENTED.includes(entry.standing),
    );
    const listed = (await withChoices(own)).filter(({ consent }) => consent);
    const uids = [...new Set(listed.flatMap(({ uid }) => uid ?? []))];
    const [members, records] = await Promise.all([
      readMembers(uids),
      profiles.readMany(uids),
    ]);
    const shown = records
      .filter(
        ({ id, hidden }) => !hidden && members.get(id)?.status === 'active',
      )
      .map((record) => viewOf(record, 'public'));
    return listed.map(({ name, order, standing, uid }) => {
      const { photo = null, handle = null } =
        shown.find((profile) => profile.uid === uid) ?? {};
      return { name, order, standing, photo, handle };
    });
  });
}
