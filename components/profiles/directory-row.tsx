import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { ClergyMark } from '@/components/chat/clergy-mark';
import { Avatar } from '@/components/ui/avatar';
import type { DirectoryEntry } from '@/lib/features/profiles/use-directory';
import { useMember } from '@/lib/platform/identity/use-session';
import { DirectoryDetails, type RowMode } from './directory-details';

interface DirectoryRowProps {
  entry: DirectoryEntry;
  /** Undefined while it is closed. */
  mode?: RowMode;
  setMode: (mode: RowMode) => void;
  onToggle: () => void;
}

export function DirectoryRow({
  entry,
  mode,
  setMode,
  onToggle,
}: DirectoryRowProps): ReactNode {
  const own = useMember().uid === entry.uid;
  const open = mode !== undefined;
  return (
    <li>
      <button
        type="button"
        aria-expanded={open}
        onClick={onToggle}
        className="flex w-full items-center gap-4 rounded-lg px-4 py-3 text-left leading-snug hover:bg-tint"
      >
        <Avatar name={entry.displayName} photo={entry.photo} size="medium" />
        <span className="min-w-0 flex-1">
          <bdi className="font-semibold wrap-anywhere">{entry.displayName}</bdi>
          {own && <span className="text-muted"> (you)</span>}{' '}
          <ClergyMark uid={entry.uid} />
          <span
            className={`block text-base ${entry.online ? 'font-semibold text-success' : 'text-muted'}`}
          >
            {/* Nothing is known while the reader is offline. */}
            {entry.online === undefined
              ? '\u00a0'
              : entry.online
                ? 'Online'
                : 'Offline'}
          </span>
        </span>
        <ChevronDown
          className={`shrink-0 text-muted ${open ? 'rotate-180' : ''}`}
        />
      </button>
      {open && (
        <div className="px-4 pt-2 pb-5 sm:pl-20">
          <DirectoryDetails
            entry={entry}
            own={own}
            mode={mode}
            setMode={setMode}
          />
        </div>
      )}
    </li>
  );
}
