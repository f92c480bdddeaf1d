import type { ReactNode } from 'react';
import { Avatar } from '@/components/ui/avatar';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import type { ProfileView } from '@/lib/features/profiles/schema';
import { useApi } from '@/lib/platform/http/use-api';

function Liker({ uid }: { uid: string }): ReactNode {
  const { data, error } = useApi<ProfileView>(
    `/api/profiles/${encodeURIComponent(uid)}`,
  );
  const name = data?.displayName ?? (error && 'Anonymous');
  return (
    <li className="flex min-h-10 items-center gap-3">
      {name && <Avatar name={name} photo={data?.photo} />}
      <bdi className="min-w-0 wrap-anywhere">{name ?? 'Loading...'}</bdi>
    </li>
  );
}

export function LikersDialog({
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
