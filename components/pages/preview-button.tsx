import { type MouseEvent, type ReactNode, Suspense, useState } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import { Dialog } from '@/components/ui/dialog';
import { Loading } from '@/components/ui/states';
import type { Proposal } from '@/lib/features/pages/schema';
import { withAuthorization } from '@/lib/platform/http/member-client';
import { AppError } from '@/lib/shared/errors';
import { errorFrom } from '@/lib/shared/fetch';
import type { drawPreview } from './draw-preview';

export type DrawPreview = typeof drawPreview;

const NO_PREVIEW =
  'The preview could not be loaded. Check your connection. If that does not help, save a draft and reload the page.';

function stayHere(event: MouseEvent): void {
  if ((event.target as Element).closest('a')) event.preventDefault();
}

export function PreviewButton({
  draw,
  proposal,
}: {
  draw: DrawPreview;
  proposal: Proposal;
}): ReactNode {
  const [shown, setShown] = useState<{ page?: ReactNode }>();
  const show = (): Promise<void> =>
    withAuthorization(async (authorization) => {
      const { page, error } = await draw(authorization, proposal).catch(() => {
        throw new AppError('unavailable', NO_PREVIEW);
      });
      if (error) throw errorFrom({ error });
      setShown({ page });
    });
  return (
    <>
      <ActionButton action={show}>Preview</ActionButton>
      {shown && (
        <Dialog
          title="Preview"
          width="whole"
          onClose={() => setShown(undefined)}
        >
          <div
            className="-mx-5 -mb-5 bg-paper sm:-mx-7 sm:-mb-7"
            onClickCapture={stayHere}
          >
            {/* Its parts arrive one by one. Waiting any higher up would take the editor down. */}
            <Suspense fallback={<Loading />}>{shown.page}</Suspense>
          </div>
        </Dialog>
      )}
    </>
  );
}
