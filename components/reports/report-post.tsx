'use client';

import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { lazyPart } from '@/components/ui/lazy-part';
import { MemberContext, useSession } from '@/lib/platform/identity/use-session';
import { routes } from '@/lib/shared/routes';

const ReportDialog = lazyPart(() => import('./report-dialog'));

export function ReportPost({ id }: { id: string }): ReactNode {
  const session = useSession();
  const [open, setOpen] = useState(false);
  if (session.state !== 'signed-in' || session.member.status !== 'active')
    return null;
  const admin = session.member.role === 'admin';
  return (
    <MemberContext value={session.member}>
      <Button look="secondary" onClick={() => setOpen(true)}>
        {admin ? 'Report or remove' : 'Report'}
      </Button>
      {open && (
        <ReportDialog
          about={{ kind: 'post', target: id }}
          // A whole new page, since this tab's copy of the feed still has the post.
          onRemoved={admin ? () => location.assign(routes.blogs) : undefined}
          onClose={() => setOpen(false)}
        />
      )}
    </MemberContext>
  );
}
