import 'server-only';
import { getStorage, type Storage } from 'firebase-admin/storage';
import {
  READ_DEADLINE_MS,
  TRANSFER_DEADLINE_MS,
  WRITE_DEADLINE_MS,
} from '@/lib/shared/deadline';
import type { Paged } from '@/lib/shared/paging';
import { adminApp, backendCall, codeOf } from './admin';
import { beforeWrite } from './write-guard';

export interface FileFacts {
  contentType: string;
  cacheControl: string;
  metadata?: Record<string, string>;
}

const bucket = (): ReturnType<Storage['bucket']> =>
  getStorage(adminApp()).bucket();

/** A path may come from a damaged record or a typed address. One that Storage would refuse names nothing. */
const isPath = (path: string): boolean =>
  /^[^\r\n]+$/.test(path) && Buffer.byteLength(path) <= 1024;

function unlessMissing<T>(work: Promise<T>): Promise<T | null> {
  return work.catch((error: unknown) => {
    if (codeOf(error) === 404) return null;
    throw error;
  });
}

export async function saveFile(
  path: string,
  bytes: Buffer,
  metadata: FileFacts,
): Promise<void> {
  await beforeWrite();
  await backendCall(
    bucket().file(path).save(bytes, { resumable: false, metadata }),
    TRANSFER_DEADLINE_MS,
  );
}

export interface StoredFacts extends FileFacts {
  bytes: number;
  /** Of the content alone, so it outlasts a change of facts and a restore. */
  checksum: string;
  createdAt: number;
}

export async function readFileFacts(path: string): Promise<StoredFacts | null> {
  if (!isPath(path)) return null;
  const found = await backendCall(
    unlessMissing(bucket().file(path).getMetadata()),
    READ_DEADLINE_MS,
  );
  if (!found) return null;
  const [facts] = found;
  return {
    contentType: facts.contentType ?? 'application/octet-stream',
    cacheControl: facts.cacheControl ?? 'private',
    metadata: facts.metadata as FileFacts['metadata'],
    bytes: Number(facts.size),
    checksum: facts.md5Hash ?? '',
    createdAt: Date.parse(facts.timeCreated ?? ''),
  };
}

export async function changeFileFacts(
  path: string,
  facts: Partial<FileFacts>,
): Promise<void> {
  await beforeWrite();
  await backendCall(
    unlessMissing(bucket().file(path).setMetadata(facts)),
    WRITE_DEADLINE_MS,
  );
}

/** Both ends are included, as in HTTP. */
export interface ByteRange {
  start: number;
  end: number;
}

export async function readFile(
  path: string,
  range?: ByteRange,
): Promise<Buffer | null> {
  if (!isPath(path)) return null;
  const found = await backendCall(
    unlessMissing(
      bucket()
        .file(path)
        .download({ ...range }),
    ),
    TRANSFER_DEADLINE_MS,
  );
  return found?.[0] ?? null;
}

export interface StoredFile {
  path: string;
  /** When it, or anything stored about it, last changed. */
  changedAt: number;
  metadata: Record<string, unknown>;
}

export async function pageOfFiles(
  folder: string,
  size: number,
  pageToken?: string,
): Promise<Paged<StoredFile>> {
  const listing = bucket().getFiles({
    prefix: `${folder}/`,
    maxResults: size,
    autoPaginate: false,
    pageToken,
  });
  const [files, next] = await backendCall(listing, READ_DEADLINE_MS);
  return {
    items: files.map(({ name, metadata }) => ({
      path: name,
      changedAt: Date.parse(metadata.updated ?? ''),
      metadata: metadata.metadata ?? {},
    })),
    next: (next as { pageToken?: string } | null)?.pageToken ?? null,
  };
}

export async function listFiles(folder: string): Promise<StoredFile[]> {
  const files: StoredFile[] = [];
  let after: string | undefined;
  do {
    const { items, next } = await pageOfFiles(folder, 1000, after);
    files.push(...items);
    after = next ?? undefined;
  } while (after);
  return files;
}

/** Starts afresh the time for which an upload is kept without being used. */
export async function keepFolder(folder: string): Promise<void> {
  const metadata = { wanted: new Date().toISOString() };
  const files = await listFiles(folder);
  await Promise.all(
    files.map(({ path }) => changeFileFacts(path, { metadata })),
  );
}

/** One that is missing is passed over. */
export async function deleteFiles(paths: string[]): Promise<void> {
  await backendCall(
    Promise.all(
      paths.map((path) => unlessMissing(bucket().file(path).delete())),
    ),
    WRITE_DEADLINE_MS,
  );
}

export async function deleteFolder(folder: string): Promise<void> {
  for (;;) {
    const { items } = await pageOfFiles(folder, 100);
    if (items.length === 0) return;
    await deleteFiles(items.map(({ path }) => path));
  }
}
