import { useEffect, useEffectEvent, useState } from 'react';
import { upload } from '@/lib/platform/http/upload';
import { type AppError, toAppError } from '@/lib/shared/errors';
import type { OpenedDocument } from './schema';

type Status =
  | { step: 'sending'; progress: number }
  | { step: 'failed'; error: AppError }
  | { step: 'opened'; notes: string[] };

export interface WordFileUpload {
  /** Of the file last chosen, until that is dismissed. */
  status?: Status & { name: string };
  choose: (file: File) => void;
  retry: () => void;
  /** Cancels one that is on its way. */
  dismiss: () => void;
}

/** Sends a Word file as soon as it is chosen. */
export function useWordFile(
  onOpen: (opened: OpenedDocument) => void,
  path = '/api/documents',
): WordFileUpload {
  const [job, setJob] = useState<{ file: File }>();
  const [status, setStatus] = useState<Status>({
    step: 'sending',
    progress: 0,
  });

  function choose(file: File): void {
    setStatus({ step: 'sending', progress: 0 });
    setJob({ file });
  }

  const finish = useEffectEvent((opened: OpenedDocument) => {
    setStatus({ step: 'opened', notes: opened.notes });
    onOpen(opened);
  });

  useEffect(() => {
    if (!job) return;
    const controller = new AbortController();
    const { signal } = controller;
    upload<OpenedDocument>(path, job.file, {
      method: 'POST',
      signal,
      onProgress: (progress) => setStatus({ step: 'sending', progress }),
    }).then(
      (opened) => finish(opened),
      (error: unknown) =>
        signal.aborted ||
        setStatus({ step: 'failed', error: toAppError(error) }),
    );
    return () => controller.abort();
  }, [job, path]);

  return {
    status: job && { ...status, name: job.file.name },
    choose,
    retry: () => job && choose(job.file),
    dismiss: () => setJob(undefined),
  };
}
