import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '@/components/ui/button';
import { ButtonRow } from '@/components/ui/form';
import { Notice } from '@/components/ui/notice';
import { UploadProgress } from '@/components/ui/upload-progress';
import type { PictureUpload } from '@/lib/features/pictures/use-picture-upload';

/** A picture on its way, or the choice of what to do when it did not arrive. */
export function UploadStatus({
  upload,
  noun = 'picture',
}: {
  upload: PictureUpload;
  noun?: 'picture' | 'PDF';
}): ReactNode {
  const { pending, retry, cancel } = upload;
  if (!pending) return null;

  if (pending.error) {
    const hopeless = ['invalid', 'too-large'].includes(pending.error.code);
    return (
      <Notice
        tone="error"
        action={
          <ButtonRow>
            {!hopeless && <Button onClick={retry}>Retry</Button>}
            <Button look="secondary" onClick={cancel}>
              Go on without it
            </Button>
          </ButtonRow>
        }
      >
        The {noun} was not added. {pending.error.message}
      </Notice>
    );
  }

  return (
    <div className="flex items-center gap-3">
      {noun === 'picture' && (
        <img
          src={pending.preview}
          alt=""
          className="size-14 rounded bg-tint object-cover"
        />
      )}
      <UploadProgress fraction={pending.progress} />
      <IconButton label="Cancel the upload" onClick={cancel}>
        <X />
      </IconButton>
    </div>
  );
}
