import 'server-only';
import { visibleOf } from '@/lib/features/blog/listing';
import type { Changes } from '@/lib/firebase/nodes';
import { readContent } from '@/lib/platform/content/read';
import { withDeadline } from '@/lib/shared/deadline';
import { AppError } from '@/lib/shared/errors';
import { routes } from '@/lib/shared/routes';
import { movedPath, plainPath } from '../address';
import { digest } from '../digest';
import { oldAddresses, wordpressPages, wordpressPosts } from '../records';
import { postOf } from './ledger';

/** Every mistyped address waits for this, so it is shorter than a read's. */
const PATIENCE_MS = 2_000;

/** An address that an earlier import has taken stays as it is. Only a digest is stored, since a path is a title's words. */
export async function addressEntries(
  key: string,
  paths: string[],
): Promise<Changes> {
  const entries = await Promise.all(
    [movedPath(key), ...paths].map(async (path) => {
      const name = await digest(plainPath(path));
      const taken = await oldAddresses.read(name);
      return taken ? {} : { [`${oldAddresses.name}/${name}`]: key };
    }),
  );
  return Object.assign({}, ...entries);
}

async function pageAddress(key: string): Promise<string | null> {
  const line = await wordpressPages.read(key);
  const { pages } = await readContent();
  return pages.find(({ name }) => name === line?.name)?.path ?? null;
}

async function lookUp(path: string): Promise<string | null> {
  const key = await oldAddresses.read(await digest(plainPath(path)));
  if (!key) return null;
  const line = await wordpressPosts.read(key);
  if (!line) return pageAddress(key);
  const stored = await postOf(line);
  const [post] = stored ? await visibleOf([stored]) : [];
  return post ? routes.post(post.slug) : null;
}

/** Where an old address leads now. Null unless its post or page is public, and while the backend is down. */
export function movedTo(path: string): Promise<string | null> {
  return withDeadline(lookUp(path), PATIENCE_MS).catch((error: unknown) => {
    if (error instanceof AppError && error.code === 'unavailable') return null;
    throw error;
  });
}
