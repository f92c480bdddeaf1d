import { useEffect, useEffectEvent, useState } from 'react';
import { randomId } from '@/lib/platform/browser/random-id';
import { callApi } from '@/lib/platform/http/member-client';
import { upload } from '@/lib/platform/http/upload';
import { AppError, toAppError } from '@/lib/shared/errors';
import { type Picture, type PictureKind, placeOf } from './picture';

interface Job {
  id: string;
  file: File;
  preview: string;
}

export interface PictureUpload {
  /** The file on its way, or the one that failed. */
  pending?: { preview: string; progress: number; error?: AppError };
  choose: (file: File) => void;
  retry: () => void;
  cancel: () => void;
}

/** Deletes a picture that was uploaded and then not used. */
export function discardPicture(url?: string | null): void {
  const place = placeOf(url ?? '');
  if (place && place.kind !== 'church')
    callApi('DELETE', `/api/pictures/${place.kind}/${place.id}`).catch(
      console.warn,
    );
}

/** Uploads a picture as soon as it is chosen. */
export function usePictureUpload(
  kind: PictureKind,
  onUploaded: (picture: Picture) => void,
): PictureUpload {
  return useUpload(`/api/pictures/${kind}`, onUploaded);
}

/** The same for any file, which goes to `{route}/{id}`. */
export function useUpload<Stored>(
  route: string,
  onUploaded: (stored: Stored) => void,
): PictureUpload {
  const [job, setJob] = useState<Job>();
  const [status, setStatus] = useState<{ progress: number; error?: AppError }>({
    progress: 0,
  });

  function start(next?: Job): void {
    if (job && job.preview !== next?.preview) URL.revokeObjectURL(job.preview);
    setStatus({ progress: 0 });
    setJob(next);
  }

  const finish = useEffectEvent((stored: Stored) => {
    start(undefined);
    onUploaded(stored);
  });

  useEffect(() => {
    if (!job) return;
    const controller = new AbortController();
    const { signal } = controller;
    upload<Stored>(`${route}/${job.id}`, job.file, {
      signal,
      onProgress: (progress) => setStatus({ progress }),
    }).then(
      (stored) => finish(stored),
      (error: unknown) =>
        signal.aborted || setStatus({ progress: 0, error: toAppError(error) }),
    );
    return () => controller.abort();
  }, [job, route]);

  return {
    pending: job && { preview: job.preview, ...status },
    choose: (file) =>
      start({ id: randomId(), file, preview: URL.createObjectURL(file) }),
    retry: () => start(job && { ...job }),
    cancel: () => start(undefined),
  };
}

/** Stops a form from being saved without a picture that its author still expects. */
export function requireUploadSettled({ pending }: PictureUpload): void {
  if (!pending) return;
  throw new AppError(
    'invalid',
    pending.error
      ? 'The picture was not added. Retry it, or choose to go on without it.'
      : 'The picture is still uploading. Please wait for it to finish.',
  );
}
