import { ChevronDown, ChevronUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import type { GroupField, Path } from '@/lib/features/facts/field';
import { type Entry, samplesIn } from '@/lib/features/facts/values';
import { faultIn, marked, useEditing } from './editing';

interface EntryRowProps {
  field: GroupField;
  path: Path;
  entry: Entry;
  title: string;
  open: boolean;
  /** Drawn only while it is open. */
  children: ReactNode;
}

/** One entry of a list: a line that opens. */
export function EntryRow({
  field,
  path,
  entry,
  title,
  open,
  children,
}: EntryRowProps): ReactNode {
  const { faults, goTo, uploading } = useEditing();
  const Chevron = open ? ChevronUp : ChevronDown;
  const toggle = (): void =>
    goTo(open ? path.slice(0, -1) : path, path.join('.'));
  return (
    <li className={`card ${open ? 'border-edge' : ''}`}>
      <button
        type="button"
        {...marked(path)}
        aria-expanded={open}
        aria-disabled={uploading}
        onClick={uploading ? undefined : toggle}
        className="flex min-h-12 w-full scroll-my-28 items-center gap-2 rounded-lg px-3 py-2 text-left leading-snug aria-disabled:opacity-60"
      >
        <span className="flex min-w-0 flex-1 flex-wrap items-center gap-x-3 gap-y-1">
          <span dir="auto" className="min-w-0 font-semibold wrap-anywhere">
            {title}
          </span>{' '}
          {entry.retired === true && <Badge>Retired</Badge>}{' '}
          {samplesIn(field, entry).length > 0 && <Badge>Sample</Badge>}{' '}
          {faultIn(faults, path) && <Badge tone="bad">Needs correcting</Badge>}
        </span>
        <Chevron aria-hidden className="shrink-0 text-muted" />
      </button>
      {open && (
        <div className="flex flex-col gap-4 border-t border-line p-3">
          {children}
        </div>
      )}
    </li>
  );
}
