import 'server-only';
import { showablePicture } from '@/lib/features/pictures/picture';
import { withLastGood } from '@/lib/platform/cache/public-pages';
import type { Actor } from '@/lib/platform/identity/schema';
import { isListed } from '@/lib/platform/identity/server';
import { AppError } from '@/lib/shared/errors';
import { ownerOfHandle } from './handle-registry';
import { type ProfileRecord, viewOf, withoutSamples } from './record';
import { profiles } from './records';
import type { OwnProfile, ProfileView } from './schema';

/** Null for a handle that is unknown, hidden, or a suspended member's, without telling which. */
export function publicProfile(handle: string): Promise<ProfileView | null> {
  return withLastGood(`profile/${handle}`, async () => {
    const uid = await ownerOfHandle(handle);
    if (!uid) return null;
    const [record, listed] = await Promise.all([
      profiles.read(uid),
      isListed(uid),
    ]);
    return record && listed && !record.hidden ? viewOf(record, 'public') : null;
  });
}

export async function ownRecord(actor: Actor): Promise<ProfileRecord> {
  const record = await profiles.read(actor.uid);
  if (!record)
    throw new AppError(
      'not-found',
      'Your profile is missing. Log out and in again to make a new one.',
    );
  return record;
}

export async function ownProfile(actor: Actor): Promise<OwnProfile> {
  const {
    displayName,
    bio,
    email,
    website,
    links,
    photoURL,
    emailAudience,
    hidden,
  } = withoutSamples(await ownRecord(actor));
  return {
    displayName,
    bio,
    email,
    website,
    links,
    emailAudience,
    hidden,
    photo: showablePicture(photoURL),
    appearOffline: actor.appearOffline,
  };
}
