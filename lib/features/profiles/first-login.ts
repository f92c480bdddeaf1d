import 'server-only';
import { showablePicture } from '@/lib/features/pictures/picture';
import { type Identity, readAccounts } from '@/lib/firebase/accounts';
import { transactNode } from '@/lib/firebase/nodes';
import { logLine } from '@/lib/platform/audit/server';
import { refreshPublicPages } from '@/lib/platform/cache/public-pages';
import { settings } from '@/lib/platform/config/server';
import { newcomerStatus } from '@/lib/platform/identity/admission';
import type { Member } from '@/lib/platform/identity/schema';
import { readMember } from '@/lib/platform/identity/server';
import { giveUsualChoices } from '@/lib/platform/notices/choices';
import { hashOf } from '@/lib/platform/notices/store';
import { nudge } from '@/lib/platform/nudges/nudge';
import { emit, writePublicly } from '@/lib/platform/records/sequel';
import { AppError } from '@/lib/shared/errors';
import { LIMITS } from '@/lib/shared/limits';
import { clip } from '@/lib/shared/text/fold';
import { nameIndex } from '@/lib/shared/text/name-search';
import { claimHandle } from './handle-registry';
import { newcomerNotice } from './jobs';
import {
  NO_NAME,
  PLACEHOLDER_PHOTO,
  type ProfileRecord,
  profileRecordSchema,
  SAMPLE_BIO,
  SAMPLE_WEBSITE,
} from './record';
import { profiles } from './records';

async function createProfile({
  uid,
  name,
  email,
  photo,
}: Identity): Promise<ProfileRecord> {
  const fields = {
    email,
    displayName:
      clip(name.replace(/\s+/g, ' ').trim(), LIMITS.displayName).trim() ||
      NO_NAME,
    photoURL: photo || PLACEHOLDER_PHOTO,
    bio: SAMPLE_BIO,
    website: SAMPLE_WEBSITE,
  };
  await profiles.create(uid, fields);
  return profileRecordSchema.parse({ ...fields, id: uid });
}

/** Gives a profile its handle, sort key and member record, and changes nothing that it has. */
export async function completeProfile(
  profile: ProfileRecord,
  status: Member['status'] = 'active',
): Promise<void> {
  const { id: uid, displayName } = profile;
  const handle = profile.handle || (await claimHandle(uid, displayName));
  if (!profile.handle || !profile.sortKey) {
    await profiles.merge(uid, {
      handle,
      ...nameIndex(uid, displayName),
    });
  }
  const member: Omit<Member, 'uid'> = {
    displayName,
    photoURL: showablePicture(profile.photoURL) ?? '',
    handle,
    role: 'member',
    status,
    appearOffline: false,
  };
  await transactNode(`members/${uid}`, (current) =>
    current ? undefined : member,
  );
}

/** The setting wins at every login, so that the owner can never be locked out. */
async function promoteOwner(
  { uid, email, emailVerified }: Identity,
  member: Member | null,
): Promise<void> {
  if (!emailVerified || !settings().adminEmails.includes(email.toLowerCase()))
    return;
  if (member?.role === 'admin' && member.status === 'active') return;
  await writePublicly(
    {
      [`members/${uid}/role`]: 'admin',
      [`members/${uid}/status`]: 'active',
    },
    logLine({ uid }, 'became an administrator by the site’s settings'),
  );
}

/** Its id is the same at each login, so that administrators hear once. */
async function tellIfWaiting(uid: string): Promise<void> {
  if ((await readMember(uid))?.status !== 'pending') return;
  await emit(
    newcomerNotice.tell(null, { about: uid, id: hashOf('newcomer', uid) }),
  );
}

/** Runs at every login. Each step can be repeated, so an interrupted first one finishes next time. */
export async function welcome(
  identity: Identity,
  givenName?: string,
): Promise<{ needsName?: true }> {
  const [profile, member] = await Promise.all([
    profiles.read(identity.uid),
    readMember(identity.uid),
  ]);
  // They have come to finish deleting the account, so nothing of it is made again.
  if (member?.status === 'leaving') return {};
  // A token outlives its deleted account by up to an hour.
  if (!profile && (await readAccounts([identity.uid])).size === 0)
    throw new AppError('signed-out', 'Please log in again.');
  // Switching email links on also lets anyone make a password account for any address.
  if (!profile && !identity.emailVerified)
    throw new AppError(
      'forbidden',
      'Your email address is not confirmed. Log in with an emailed link.',
    );
  const name = givenName ?? identity.name;
  if (!profile && !name && identity.byEmail) return { needsName: true };

  if (!profile?.handle || !profile.sortKey || !member) {
    const status = await newcomerStatus(identity.email);
    if (!profile) await giveUsualChoices(identity.uid);
    await completeProfile(
      profile ?? (await createProfile({ ...identity, name })),
      status,
    );
    refreshPublicPages();
    if (!member && status === 'pending') await nudge();
  }
  await promoteOwner(identity, member);
  await tellIfWaiting(identity.uid);
  return {};
}
