import { useEffect, useEffectEvent, useState } from 'react';
import { randomId } from '@/lib/platform/browser/random-id';
import { upload } from '@/lib/platform/http/upload';
import { type AppError, toAppError } from '@/lib/shared/errors';
import type { Recording } from './recording';

interface Job {
  id: string;
  file: File;
}

interface Status {
  progress: number;
  error?: AppError;
}

export interface RecordingUpload {
  /** The file on its way, or the one that failed. */
  pending?: Status;
  choose: (file: File) => void;
  retry: () => void;
  cancel: () => void;
}

/** Uploads a recording as soon as it is chosen. */
export function useRecordingUpload(
  onUploaded: (recording: Recording) => void,
): RecordingUpload {
  const [job, setJob] = useState<Job>();
  const [status, setStatus] = useState<Status>({ progress: 0 });

  function start(next?: Job): void {
    setStatus({ progress: 0 });
    setJob(next);
  }

  const finish = useEffectEvent((recording: Recording) => {
    start(undefined);
    onUploaded(recording);
  });

  useEffect(() => {
    if (!job) return;
    const controller = new AbortController();
    const { signal } = controller;
    upload<Recording>(`/api/recordings/${job.id}`, job.file, {
      signal,
      onProgress: (progress) => setStatus({ progress }),
    }).then(
      (recording) => finish(recording),
      (error: unknown) =>
        signal.aborted || setStatus({ progress: 0, error: toAppError(error) }),
    );
    return () => controller.abort();
  }, [job]);

  return {
    pending: job && status,
    choose: (file) => start({ id: randomId(), file }),
    retry: () => start(job && { ...job }),
    cancel: () => start(undefined),
  };
}
