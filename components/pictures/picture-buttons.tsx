import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { FileButton } from '@/components/ui/file-button';
import { ButtonRow } from '@/components/ui/form';
import type { PictureUpload } from '@/lib/features/pictures/use-picture-upload';
import { LIMITS } from '@/lib/shared/limits';
import { UploadStatus } from './upload-status';

interface PictureButtonsProps {
  /** What the form calls it: "photo" or "picture". */
  noun: string;
  upload: PictureUpload;
  /** Given only while there is one to remove. */
  onRemove?: () => void;
}

export function PictureButtons({
  noun,
  upload,
  onRemove,
}: PictureButtonsProps): ReactNode {
  return (
    <div className="flex min-w-0 flex-col gap-2">
      <ButtonRow>
        <FileButton accept="image/*" onChoose={upload.choose}>
          {(open) => (
            <Button look="secondary" onClick={open}>
              {onRemove ? 'Replace' : 'Add a'} {noun}
            </Button>
          )}
        </FileButton>
        {onRemove && (
          <Button look="secondary" onClick={onRemove}>
            Remove {noun}
          </Button>
        )}
      </ButtonRow>
      <p className="text-base text-muted">
        Up to {LIMITS.fileBytes / 2 ** 20} MB. We remove its location data.
      </p>
      <UploadStatus upload={upload} />
    </div>
  );
}
