import { completeProfile } from '../../lib/features/profiles/first-login';
import { profileRecordSchema } from '../../lib/features/profiles/record';
import { profiles } from '../../lib/features/profiles/records';
import { idSchema } from '../../lib/shared/validate';
import { everyChild, everyDocument } from '../../lib/firebase/stored';
import type { Findings } from './need';

async function complete(uid: string): Promise<void> {
  const profile = await profiles.read(uid);
  if (profile) await completeProfile(profile);
}

export async function* surveyProfiles(): Findings {
  const members = new Set<string>();
  for await (const { key } of everyChild('members')) members.add(key);

  for await (const document of everyDocument('profiles')) {
    const record = { noun: 'profile', key: document.id } as const;
    if (!idSchema.safeParse(document.id).success) {
      yield { ...record, reason: 'its key is not a user id' };
      continue;
    }
    const { id, handle, sortKey } = profileRecordSchema.parse({
      ...document.data(),
      id: document.id,
    });
    const lacks = [
      !handle && 'a handle',
      !sortKey && 'a sort key',
      !members.has(id) && 'a member record',
    ]
      .filter(Boolean)
      .join(', ');
    const age = document.createTime.toMillis();
    yield lacks ? { ...record, lacks, age, meet: () => complete(id) } : null;
  }
}
