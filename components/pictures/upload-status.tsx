import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '@/components/ui/button';
import { UploadFailure } from '@/components/ui/upload-failure';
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
  const { pending, cancel } = upload;
  if (!pending) return null;

  if (pending.error)
    return <UploadFailure noun={noun} error={pending.error} upload={upload} />;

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
