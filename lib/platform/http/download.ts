import { saveBlob } from '@/lib/platform/browser/save-file';
import { AppError } from '@/lib/shared/errors';
import { fetchOk } from '@/lib/shared/fetch';
import { withAuthorization } from './member-client';
import { tooSlow, TRANSFER_DEADLINE_MS } from './transfer';

/** A host may end a stream as if it were done. A whole ZIP ends in 22 bytes that say where they lie. */
async function isWhole(file: Blob): Promise<boolean> {
  if (file.type !== 'application/zip') return true;
  const end = new DataView(await file.slice(-22).arrayBuffer());
  return (
    end.byteLength === 22 &&
    end.getUint32(0) === 0x504b0506 &&
    end.getUint32(12, true) + end.getUint32(16, true) === file.size - 22
  );
}

/** A plain link would send no token, so a private file is fetched and then saved. */
export async function download(path: string, name: string): Promise<void> {
  const signal = AbortSignal.timeout(TRANSFER_DEADLINE_MS);
  try {
    const response = await withAuthorization((authorization) =>
      fetchOk(path, { headers: { authorization }, signal }),
    );
    const file = await response.blob().catch(() => null);
    if (!file || !(await isWhole(file)))
      throw new AppError(
        'unavailable',
        'The download was cut off, so nothing was saved. Please try again.',
      );
    saveBlob(file, name);
  } catch (error) {
    throw signal.aborted ? tooSlow() : error;
  }
}
