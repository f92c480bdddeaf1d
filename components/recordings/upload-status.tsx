import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '@/components/ui/button';
import { UploadFailure } from '@/components/ui/upload-failure';
import { UploadProgress } from '@/components/ui/upload-progress';
import type { RecordingUpload } from '@/lib/features/recordings/use-recording-upload';

/** A recording on its way, or the choice of what to do when it did not arrive. */
export function UploadStatus({
  upload: { pending, retry, cancel },
}: {
  upload: RecordingUpload;
}): ReactNode {
  if (!pending) return null;
  const { progress, error } = pending;
  if (!error) {
    return (
      <div className="flex items-center gap-3">
        <UploadProgress fraction={progress} />
        <IconButton label="Cancel the recording’s upload" onClick={cancel}>
          <X />
        </IconButton>
      </div>
    );
  }

  return (
    <UploadFailure
      noun="recording"
      error={error}
      upload={{ retry, cancel }}
      ifTooLarge="Save it as an MP3 in mono at 48 kbps, which fits an hour of speech."
    />
  );
}
