import 'server-only';
import { showablePicture } from '@/lib/features/pictures/picture';
import {
  deletePicture,
  requireOwnPicture,
} from '@/lib/features/pictures/server';
import { withLastGood } from '@/lib/platform/cache/public-pages';
import type { Actor } from '@/lib/platform/identity/schema';
import { isListed } from '@/lib/platform/identity/server';
import { writePublicly } from '@/lib/platform/records/sequel';
import { AppError } from '@/lib/shared/errors';
import { nameIndex } from '@/lib/shared/text/name-search';
import { claimHandle, ownerOfHandle } from './handle-registry';
import { PLACEHOLDER_PHOTO, type ProfileRecord, viewOf } from './record';
import { profiles } from './records';
import type { OwnProfile, ProfileChange, ProfileView } from './schema';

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

async function ownRecord(actor: Actor): Promise<ProfileRecord> {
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
  } = await ownRecord(actor);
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

export async function changeProfile(
  actor: Actor,
  change: ProfileChange,
): Promise<void> {
  const { uid } = actor;
  const { photo, appearOffline = actor.appearOffline, ...fields } = change;
  const before = await ownRecord(actor);

  const newPhoto =
    photo !== undefined && photo !== showablePicture(before.photoURL);
  if (newPhoto && photo) await requireOwnPicture(uid, 'profile', photo);
  const photoURL = newPhoto ? (photo ?? PLACEHOLDER_PHOTO) : before.photoURL;

  const displayName = fields.displayName ?? before.displayName;
  const keepsHandle = before.handle && displayName === before.displayName;
  const handle = keepsHandle
    ? before.handle
    : await claimHandle(uid, displayName);

  await profiles.merge(uid, {
    ...fields,
    photoURL,
    handle,
    ...nameIndex(uid, displayName),
  });

  await writePublicly({
    [`members/${uid}/displayName`]: displayName,
    [`members/${uid}/photoURL`]: showablePicture(photoURL) ?? '',
    [`members/${uid}/handle`]: handle,
    [`members/${uid}/appearOffline`]: appearOffline,
    ...(appearOffline && { [`onlineUsers/${uid}`]: null }),
  });
  if (newPhoto) await deletePicture(uid, 'profile', before.photoURL);
}
