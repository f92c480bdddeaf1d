import { BlobReader, BlobWriter, ZipReader } from '@zip.js/zip.js';
import { AppError } from '@/lib/shared/errors';
import { LIMITS } from '@/lib/shared/limits';
import { tooLarge, type UploadedFile } from './uploads';

/** Reads only the list of its files, so a ZIP of any size can be used. */
export async function filesInZip(
  zip: Blob,
  name: string,
): Promise<UploadedFile[]> {
  const reader = new ZipReader(new BlobReader(zip), { useWebWorkers: false });
  const entries = await reader.getEntries().catch(() => {
    throw new AppError(
      'invalid',
      `${name} is not a ZIP, or is damaged or cut off.`,
    );
  });
  return entries.flatMap((entry) =>
    entry.directory
      ? []
      : {
          path: entry.filename,
          size: entry.uncompressedSize,
          async read() {
            if (entry.uncompressedSize > LIMITS.fileBytes) throw tooLarge();
            return entry.getData(new BlobWriter()).catch(() => {
              throw new Error('It is damaged in the ZIP, or has a password.');
            });
          },
        },
  );
}
