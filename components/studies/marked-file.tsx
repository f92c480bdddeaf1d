import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { FileButton } from '@/components/ui/file-button';
import { ButtonRow } from '@/components/ui/form';
import { UploadProgress } from '@/components/ui/upload-progress';

interface MarkedFileProps {
  file?: File;
  /** While the feedback is being sent. */
  progress?: number;
  onChoose: (file?: File) => void;
}

export function MarkedFile({
  file,
  progress,
  onChoose,
}: MarkedFileProps): ReactNode {
  return (
    <div className="flex flex-col gap-2">
      {file && (
        <p className="wrap-anywhere">
          Attached: <bdi>{file.name}</bdi>
        </p>
      )}
      {file && progress !== undefined && <UploadProgress fraction={progress} />}
      <ButtonRow>
        <FileButton accept=".pdf,.doc,.docx,.odt" onChoose={onChoose}>
          {(open) => (
            <Button look="secondary" onClick={file ? () => onChoose() : open}>
              {file ? 'Remove the file' : 'Attach a marked-up file'}
            </Button>
          )}
        </FileButton>
      </ButtonRow>
    </div>
  );
}
