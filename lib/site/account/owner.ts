import type { Identity } from '@/lib/firebase/accounts';
import type { Owner } from '@/lib/platform/records/personal';

export function ownerOf({ uid, email, emailVerified }: Identity): Owner {
  return { uid, email: emailVerified ? email : '' };
}
