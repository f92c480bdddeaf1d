import 'server-only';
import { randomUUID } from 'node:crypto';
import { signing } from '@/lib/features/chat/jobs';
import { showablePicture } from '@/lib/features/pictures/picture';
import {
  deletePicture,
  requireOwnPicture,
} from '@/lib/features/pictures/server';
import { Busy } from '@/lib/firebase/lock';
import type { Changes } from '@/lib/firebase/nodes';
import type { Actor } from '@/lib/platform/identity/schema';
import { writePublicly } from '@/lib/platform/records/sequel';
import { AppError } from '@/lib/shared/errors';
import { nameIndex } from '@/lib/shared/text/name-search';
import { claimHandle, freeOldHandles } from './handle-registry';
import { PLACEHOLDER_PHOTO, type ProfileRecord } from './record';
import { editTurns, profiles } from './records';
import { EMAIL_AUDIENCES, type ProfileChange } from './schema';
import { ownRecord } from './server';

const WORDS = ['displayName', 'bio', 'email', 'website', 'links'] as const;

type Privacy = Pick<
  ProfileChange,
  'emailAudience' | 'hidden' | 'appearOffline'
>;

const given = <T extends object>(fields: T): T =>
  Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== undefined),
  ) as T;

function presenceChanges(uid: string, appearOffline?: boolean): Changes {
  return given({
    [`members/${uid}/appearOffline`]: appearOffline,
    ...(appearOffline && { [`onlineUsers/${uid}`]: null }),
  });
}

/** Each choice is a field of its own, so this needs no lock, and nothing can keep it waiting. */
async function choosePrivacy(
  uid: string,
  { appearOffline, ...choices }: Privacy,
): Promise<void> {
  if (Object.keys(choices).length > 0) await profiles.merge(uid, choices);
  await writePublicly(presenceChanges(uid, appearOffline));
}

/** Those choices that show less than before. The rest may have counted on the edit that came with them. */
function stricter(privacy: Privacy, before: ProfileRecord): Privacy {
  const { emailAudience = before.emailAudience } = privacy;
  const narrower =
    EMAIL_AUDIENCES.indexOf(emailAudience) <
    EMAIL_AUDIENCES.indexOf(before.emailAudience);
  return given({
    emailAudience: narrower ? emailAudience : undefined,
    hidden: privacy.hidden || undefined,
    appearOffline: privacy.appearOffline || undefined,
  });
}

/** Call under the profile's lock, since the name, the handle and the photo lie in several records. */
async function edit(actor: Actor, change: ProfileChange): Promise<void> {
  const { uid } = actor;
  const { photo, appearOffline, ...fields } = change;
  const before = await ownRecord(actor);

  const newPhoto =
    photo !== undefined && photo !== showablePicture(before.photoURL);
  if (newPhoto && photo) await requireOwnPicture(uid, 'profile', photo);
  const photoURL = newPhoto ? (photo ?? PLACEHOLDER_PHOTO) : before.photoURL;

  // Taking something off a profile is a choice about privacy too, so only what is added counts.
  const adds = WORDS.some(
    (name) => fields[name] && fields[name] !== before[name],
  );
  if (adds || (newPhoto && photo)) await editTurns.require(uid, randomUUID());

  const displayName = fields.displayName ?? before.displayName;
  const keepsHandle = before.handle && displayName === before.displayName;
  const handle = keepsHandle
    ? before.handle
    : await claimHandle(uid, displayName, Date.now());

  await profiles.merge(uid, {
    ...fields,
    photoURL,
    handle,
    ...nameIndex(uid, displayName),
  });
  // Against the member record too, which an earlier try may not have reached.
  const showsAnew =
    displayName !== actor.displayName ||
    displayName !== before.displayName ||
    newPhoto ||
    (showablePicture(photoURL) ?? '') !== actor.photoURL;
  await writePublicly(
    {
      [`members/${uid}/displayName`]: displayName,
      [`members/${uid}/photoURL`]: showablePicture(photoURL) ?? '',
      [`members/${uid}/handle`]: handle,
      ...presenceChanges(uid, appearOffline),
    },
    ...(showsAnew ? [signing.after({}, { member: uid })] : []),
  );
  if (newPhoto) await deletePicture(uid, 'profile', before.photoURL);
  if (!keepsHandle)
    await freeOldHandles(uid, { from: before.handle, to: handle });
}

/** Changes the fields that are given and no others. */
export async function changeProfile(
  actor: Actor,
  change: ProfileChange,
): Promise<void> {
  const { emailAudience, hidden, appearOffline, ...rest } = change;
  const privacy = given({ emailAudience, hidden, appearOffline });
  if (Object.keys(rest).length === 0) {
    await ownRecord(actor);
    if (Object.keys(privacy).length > 0)
      await choosePrivacy(actor.uid, privacy);
    return;
  }

  try {
    await profiles.locked(actor.uid, () => edit(actor, change));
  } catch (error) {
    const heldBack =
      error instanceof Busy ||
      (error instanceof AppError && error.code === 'too-many');
    if (!heldBack) throw error;
    const choices = stricter(privacy, await ownRecord(actor));
    if (Object.keys(choices).length === 0) throw error;
    await choosePrivacy(actor.uid, choices);
    throw new AppError(
      error.code,
      `What you chose to hide is hidden, but nothing else was saved. ${error.message}`,
    );
  }
}
