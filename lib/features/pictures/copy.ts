import 'server-only';
import {
  listFiles,
  readFile,
  readFileFacts,
  saveFile,
} from '@/lib/firebase/files';
import { type Upload, uploadPath } from './uploads';

/** Puts an upload in another person's folder too, under the same id. It can be cut short and done again. */
export async function copyUpload(upload: Upload, uid: string): Promise<void> {
  const [from, to] = [uploadPath(upload), uploadPath({ ...upload, uid })];
  await Promise.all(
    (await listFiles(from)).map(async ({ path }) => {
      const copy = to + path.slice(from.length);
      if (await readFileFacts(copy)) return;
      const [bytes, facts] = await Promise.all([
        readFile(path),
        readFileFacts(path),
      ]);
      if (bytes && facts) await saveFile(copy, bytes, facts);
    }),
  );
}
