'use client';

import { type ReactNode, useState } from 'react';
import { Avatar } from '@/components/ui/avatar';
import { useMember } from '@/lib/platform/identity/use-session';
import { DirectoryDetails, type RowMode } from './directory-details';

/** What one's own row of the directory holds. The public page would not do, since it can be hidden. */
export function OwnProfile(): ReactNode {
  const { uid, displayName, photoURL: photo } = useMember();
  const [mode, setMode] = useState<RowMode>('reading');
  return (
    <div className="flex flex-col gap-4 card p-4 sm:p-6">
      <div className="flex items-center gap-4">
        <Avatar name={displayName} photo={photo} size="medium" />
        <h2 dir="auto" className="min-w-0 text-2xl wrap-anywhere">
          {displayName}
        </h2>
      </div>
      <DirectoryDetails
        entry={{ uid, displayName, photo }}
        own
        mode={mode}
        setMode={setMode}
      />
    </div>
  );
}
