import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { Avatar } from '@/components/ui/avatar';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import type { ProfileView } from '@/lib/features/profiles/schema';
import { callApi } from '@/lib/platform/http/member-client';
import { usePublicChange } from '@/lib/platform/records/use-public-change';

type Person = Pick<ProfileView, 'displayName' | 'photo'>;

/** Never from a cache, which could hold a name that has been given up. SWR would also cost the chat 6 kB. */
function Liker({ uid }: { uid: string }): ReactNode {
  const [data, setData] = useState<Person>();
  const read = useCallback(
    () =>
      void callApi<Person>('GET', `/api/profiles/${encodeURIComponent(uid)}`)
        .catch(() => ({ displayName: 'Anonymous', photo: null }))
        .then(setData),
    [uid],
  );
  useEffect(read, [read]);
  usePublicChange(read);
  const name = data?.displayName;
  return (
    <li className="flex min-h-10 items-center gap-3">
      {name && <Avatar name={name} photo={data?.photo} />}
      <bdi className="min-w-0 wrap-anywhere">{name ?? 'Loading...'}</bdi>
    </li>
  );
}

export default function LikersDialog({
  likers,
  onClose,
}: {
  likers: string[];
  onClose: () => void;
}): ReactNode {
  return (
    <Dialog title="Likers" closeButton={false} onClose={onClose}>
      {likers.length === 0 ? (
        <p className="text-muted">No likers yet</p>
      ) : (
        <ul className="flex flex-col gap-3">
          {likers.map((uid) => (
            <Liker key={uid} uid={uid} />
          ))}
        </ul>
      )}
      <Button look="secondary" className="mt-5" onClick={onClose}>
        Close
      </Button>
    </Dialog>
  );
}
