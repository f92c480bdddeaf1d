import 'server-only';
import { queryNodes } from '@/lib/firebase/nodes';
import { type PicturePlace, pictureUrl } from './picture';

export type Upload = Omit<PicturePlace, 'name'>;

/** What every address of this upload begins with. It ends in a slash. */
export const addressStart = (upload: Upload): string =>
  pictureUrl({ ...upload, name: '' });

/**
 * The keys of up to two records that show an upload: enough to tell whether any but one does.
 * The node needs an index on `imageUrl`, so the cost does not grow with it.
 */
export async function keysShowing(
  path: string,
  upload: Upload,
): Promise<string[]> {
  const start = addressStart(upload);
  const found = await queryNodes(path, {
    orderBy: 'imageUrl',
    startAt: { value: start },
    endAt: { value: `${start}\uf8ff` },
    first: 2,
  });
  return found.map(({ key }) => key);
}
