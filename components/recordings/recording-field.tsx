import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { Button } from '@/components/ui/button';
import { FileButton } from '@/components/ui/file-button';
import { ButtonRow } from '@/components/ui/form';
import type { Recording } from '@/lib/features/recordings/recording';
import { useRecordingUpload } from '@/lib/features/recordings/use-recording-upload';
import { LIMITS } from '@/lib/shared/limits';
import { Player } from './player';
import { UploadStatus } from './upload-status';

interface RecordingFieldProps {
  value: Recording | null;
  onChange: (recording: Recording | null) => void;
  /** True while a file is on its way, or has failed and its author has not said what to do. */
  onBusy: (busy: boolean) => void;
}

export function RecordingField({
  value,
  onChange,
  onBusy,
}: RecordingFieldProps): ReactNode {
  const upload = useRecordingUpload(onChange);
  const [removed, setRemoved] = useState<Recording | null>(null);

  const busy = Boolean(upload.pending);
  const tell = useEffectEvent(onBusy);
  useEffect(() => {
    if (!busy) return;
    tell(true);
    return () => tell(false);
  }, [busy]);

  function removeOrRestore(): void {
    onChange(value ? null : removed);
    setRemoved(value);
  }

  return (
    <div
      role="group"
      aria-label="Recording"
      className="flex min-w-0 flex-col gap-2"
    >
      {value && <Player recording={value} />}
      <ButtonRow>
        <FileButton
          accept=".mp3,.m4a,audio/mpeg,audio/mp4,audio/x-m4a"
          onChoose={upload.choose}
        >
          {(open) => (
            <Button look="secondary" onClick={open}>
              {value ? 'Replace' : 'Add a'} recording
            </Button>
          )}
        </FileButton>
        {/* One button for both, so that the keyboard's focus stays. */}
        {(value || removed) && (
          <Button look="secondary" onClick={removeOrRestore}>
            {value ? 'Remove recording' : 'Put the recording back'}
          </Button>
        )}
      </ButtonRow>
      <p className="text-base text-muted">
        An MP3 or M4A file, up to {LIMITS.fileBytes / 2 ** 20} MB. Once
        published, it is in the site’s podcast too.
      </p>
      <UploadStatus upload={upload} />
    </div>
  );
}
