import { Pin } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { IconButton } from '@/components/ui/button';
import { lazyPart } from '@/components/ui/lazy-part';
import { usePins } from '@/lib/features/chat/use-room';

const PinsDialog = lazyPart(() => import('./pins-dialog'));

/** It takes no room until something is pinned. */
export function Pins(): ReactNode {
  const pins = usePins();
  const [open, setOpen] = useState(false);
  return (
    <>
      {pins.length > 0 && (
        <IconButton
          label={`Pinned messages (${pins.length})`}
          className="-my-1 sm:-my-2"
          onClick={() => setOpen(true)}
        >
          <Pin size={20} />
          <span className="text-base">{pins.length}</span>
        </IconButton>
      )}
      {open && <PinsDialog pins={pins} onClose={() => setOpen(false)} />}
    </>
  );
}
