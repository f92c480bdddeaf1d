import 'server-only';
import { createHash } from 'node:crypto';
import { deleteFiles, readFile, readFileFacts } from '@/lib/firebase/files';
import type { BucketFile } from '@/lib/firebase/stored';
import type { Paged } from '@/lib/shared/paging';
import { sha256Of } from './format';
import { type Copied, Damaged, PLACES, shelve } from './shelf';
import { contentOf, filePages, savedFile } from './sources';

/** A file and its copy are held in memory, of which a server has 512 MiB. The site itself stores none over a quarter of this. */
const LARGEST_BYTES = 100 * 2 ** 20;
const LOOKED_UP_AT_ONCE = 25;
const AT_ONCE = { files: 8, bytes: 25 * 2 ** 20 };

const sizeOf = ({ metadata }: BucketFile): number => Number(metadata.size);

/** A listing gives a file's MD5. With its name too, no file can be made to pass for another. */
const copyOf = (name: string, md5 = ''): string => sha256Of(`${md5} ${name}`);

/** A copy from an earlier night, if Storage's own checksum says that it is still the same as the file. */
async function earlierCopy(file: BucketFile): Promise<Copied | undefined> {
  const copy = copyOf(file.name, file.metadata.md5Hash);
  const facts = await readFileFacts(`${PLACES.copies}/${copy}`);
  const sha256 = facts?.metadata?.sha256;
  return sha256 && facts.checksum === file.metadata.md5Hash
    ? { ...savedFile(file, { sha256, size: facts.bytes }), copy }
    : undefined;
}

/** None, if the file was deleted after it was listed. */
async function newCopy(file: BucketFile): Promise<Copied[]> {
  if (sizeOf(file) > LARGEST_BYTES)
    throw new Error(
      `The file ${file.name} is over 100 MB, which is too large to copy. Move it out of the site’s Storage.`,
    );
  const bytes = await readFile(file.name);
  if (!bytes) return [];
  const content = contentOf(bytes);
  const copy = copyOf(
    file.name,
    createHash('md5').update(bytes).digest('base64'),
  );
  const path = `${PLACES.copies}/${copy}`;
  await shelve(path, bytes, { sha256: content.sha256 });
  if (!(await readFile(path))?.equals(bytes)) {
    await deleteFiles([path]);
    throw new Damaged(`${path} was not the same when it was read back.`);
  }
  return [{ ...savedFile(file, content), copy }];
}

function takeBatch(waiting: BucketFile[]): BucketFile[] {
  let bytes = 0;
  const fitting = waiting
    .slice(0, AT_ONCE.files)
    .filter((file) => (bytes += sizeOf(file)) <= AT_ONCE.bytes);
  return waiting.splice(0, fitting.length || 1);
}

/** Lists the site's files, and copies those that are new. */
export async function* copiedPages(after = ''): AsyncGenerator<Paged<Copied>> {
  for await (const { items: files, next } of filePages(after)) {
    const earlier: (Copied | undefined)[] = [];
    while (earlier.length < files.length) {
      const some = files.slice(
        earlier.length,
        earlier.length + LOOKED_UP_AT_ONCE,
      );
      earlier.push(...(await Promise.all(some.map(earlierCopy))));
    }
    const items = earlier.filter((each) => each !== undefined);
    const waiting = files.filter((_, place) => !earlier[place]);
    while (waiting.length > 0) {
      items.push(
        ...(await Promise.all(takeBatch(waiting).map(newCopy))).flat(),
      );
      // A chance to stop. The page is then begun again, and finds these copies made.
      if (waiting.length > 0) yield { items: [], next: after };
    }
    yield { items, next };
    after = next ?? '';
  }
}
