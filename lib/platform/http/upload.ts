import { AppError } from '@/lib/shared/errors';
import { errorFrom, unreachable } from '@/lib/shared/fetch';
import { LIMITS } from '@/lib/shared/limits';
import { withAuthorization } from './member-client';
import { tooSlow, TRANSFER_DEADLINE_MS } from './transfer';

/** A slow line may take minutes over a photo, but one that carries nothing for this long is dead. */
const SILENCE_MS = 60_000;

interface Options {
  method?: 'PUT' | 'POST';
  /** From 0 to 1. */
  onProgress: (fraction: number) => void;
  signal?: AbortSignal;
}

/** Sends a file. This uses XMLHttpRequest because fetch cannot report progress. */
export async function upload<T>(
  path: string,
  file: File,
  { method = 'PUT', onProgress, signal }: Options,
): Promise<T> {
  if (file.size > LIMITS.fileBytes) {
    throw new AppError(
      'too-large',
      `That file is too large. The limit is ${LIMITS.fileBytes / 2 ** 20} MB.`,
    );
  }
  return withAuthorization(
    (authorization) =>
      new Promise<T>((resolve, reject) => {
        signal?.throwIfAborted();
        const request = new XMLHttpRequest();
        const abort = (): void => request.abort();
        let silence = setTimeout(abort, SILENCE_MS);
        const deadline = setTimeout(() => {
          reject(tooSlow());
          abort();
        }, TRANSFER_DEADLINE_MS);
        signal?.addEventListener('abort', abort);

        request.open(
          method,
          `${path}?${new URLSearchParams({ name: file.name })}`,
        );
        request.responseType = 'json';
        request.setRequestHeader('authorization', authorization);
        request.upload.onprogress = ({ loaded, total }) => {
          clearTimeout(silence);
          silence = setTimeout(abort, SILENCE_MS);
          onProgress(total ? loaded / total : 0);
        };
        request.onloadend = () => {
          clearTimeout(silence);
          clearTimeout(deadline);
          if (request.status === 200 && request.response)
            resolve(request.response);
          else
            reject(
              request.status ? errorFrom(request.response) : unreachable(),
            );
        };
        request.send(file);
      }),
  );
}
