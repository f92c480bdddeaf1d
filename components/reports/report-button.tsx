import { type ReactNode, useState } from 'react';
import { lazyPart } from '@/components/ui/lazy-part';
import { TextButton } from '@/components/ui/text-button';
import type { Target } from '@/lib/features/reports/kinds';
import { useMember } from '@/lib/platform/identity/use-session';

const ReportDialog = lazyPart(() => import('./report-dialog'));

interface ReportButtonProps {
  about: Target;
  /** An administrator can remove it at once. */
  onRemoved: () => void;
}

export function ReportButton({
  about,
  onRemoved,
}: ReportButtonProps): ReactNode {
  const admin = useMember().role === 'admin';
  const [open, setOpen] = useState(false);
  return (
    <>
      <TextButton onClick={() => setOpen(true)}>
        {admin ? 'Report or remove' : 'Report'}
      </TextButton>
      {open && (
        <ReportDialog
          about={about}
          onRemoved={admin ? onRemoved : undefined}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
