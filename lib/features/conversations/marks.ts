import 'server-only';
import { clergy } from '@/lib/features/clergy/records';
import { withChoices } from '@/lib/features/clergy/withdrawal';
import { LIMITS } from '@/lib/shared/limits';

/** The uids that carry the clergy mark. It is read from the register each time, and stored with nothing that a member can write. */
export async function markedClergy(): Promise<string[]> {
  const { items } = await clergy.page('standing', {
    standing: 'good',
    limit: LIMITS.clergyInParishes,
  });
  return (await withChoices(items)).flatMap(({ uid, consent }) =>
    consent && uid ? uid : [],
  );
}
