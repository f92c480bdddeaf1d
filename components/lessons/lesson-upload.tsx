import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { Button } from '@/components/ui/button';
import { FileButton } from '@/components/ui/file-button';
import { News } from '@/components/ui/news';
import { UploadProgress } from '@/components/ui/upload-progress';
import type { LessonFile } from '@/lib/features/lessons/schema';
import { randomId } from '@/lib/platform/browser/random-id';
import { upload } from '@/lib/platform/http/upload';
import { toAppError } from '@/lib/shared/errors';

const KINDS = {
  reading: { label: 'A file', accept: '.pdf,.doc,.docx,.odt' },
  recording: {
    label: 'Add an MP3 or M4A',
    accept: '.mp3,.m4a,audio/mpeg,audio/mp4,audio/x-m4a',
  },
};

interface LessonUploadProps {
  program: string;
  kind: keyof typeof KINDS;
  onUploaded: (file: LessonFile) => void;
  onBusy: (busy: boolean) => void;
}

/** Uploads a file as soon as it is chosen. It belongs in a ButtonRow or a column. */
export function LessonUpload({
  program,
  kind,
  onUploaded,
  onBusy,
}: LessonUploadProps): ReactNode {
  const [file, setFile] = useState<File>();
  const [progress, setProgress] = useState(0);
  const [fault, setFault] = useState('');
  const uploaded = useEffectEvent(onUploaded);
  const busy = useEffectEvent(onBusy);

  useEffect(() => {
    if (!file) return;
    const controller = new AbortController();
    const { signal } = controller;
    busy(true);
    upload<LessonFile>(
      `/api/lesson-files/${program}/${kind}/${randomId()}`,
      file,
      { signal, onProgress: setProgress },
    )
      .then(
        (stored) => uploaded(stored),
        (error: unknown) =>
          signal.aborted || setFault(toAppError(error).message),
      )
      .finally(() => signal.aborted || setFile(undefined));
    return () => {
      controller.abort();
      busy(false);
    };
  }, [file, program, kind]);

  function choose(chosen: File): void {
    setFault('');
    setProgress(0);
    setFile(chosen);
  }

  return (
    <>
      <FileButton accept={KINDS[kind].accept} onChoose={choose}>
        {(open) => (
          <Button
            look="secondary"
            onClick={file ? () => setFile(undefined) : open}
          >
            {file ? 'Stop the upload' : KINDS[kind].label}
          </Button>
        )}
      </FileButton>
      {file && (
        <div className="order-last w-full">
          <UploadProgress fraction={progress} />
        </div>
      )}
      {fault && (
        <News tone="error" className="order-last w-full">
          {fault}
        </News>
      )}
    </>
  );
}
