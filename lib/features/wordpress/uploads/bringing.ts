import type { Picture } from '@/lib/features/pictures/picture';
import { LIMITS } from '@/lib/shared/limits';
import { decodeSegment } from '@/lib/shared/routes';
import { clip } from '@/lib/shared/text/fold';
import { hostOf, webUrl } from '../address';
import { digest } from '../digest';
import type { Skipped } from '../plan';
import { isRefusal, reasonIn } from '../refusal';
import { batchesOf, type Destination } from '../schema';
import type { Found } from '../text/content';
import { tooLarge, type Uploads } from './uploads';

/** A query only asks WordPress for another size. */
function pictureKey(address: string): Promise<string> {
  const url = webUrl(address);
  return digest(url ? hostOf(url) + url.pathname : address);
}

const nameOf = (address: string): string =>
  clip(decodeSegment(webUrl(address)?.pathname.split('/').at(-1) ?? ''), 200);

/** Gives the function that stores a post's pictures. Each that cannot be used is added to `skipped`, once. */
export function pictureBringer(
  site: Destination,
  uploads: Uploads,
  skipped: Skipped[],
): (author: string, addresses: string[]) => Promise<Found> {
  const sent = new Map<string, Picture>();
  const failed = new Set<string>();
  let queue: Promise<unknown> = Promise.resolve();

  async function send(
    author: string,
    address: string,
    key: string,
  ): Promise<Picture | null> {
    const [read, known] = [uploads(address), sent.get(author + key)];
    if (known || !read || failed.has(key)) return known ?? null;
    let file: File | undefined;
    try {
      const bytes = await read();
      if (bytes.size > LIMITS.fileBytes) throw tooLarge();
      file = new File([bytes], nameOf(address));
      const picture = await site.addPicture(author, key, file);
      sent.set(author + key, picture);
      return picture;
    } catch (error) {
      if (file && !isRefusal(error)) throw error;
      failed.add(key);
      const reason = reasonIn(error);
      skipped.push({ what: `picture “${nameOf(address)}”`, reason });
      return null;
    }
  }

  /** One at a time, since a phone's line is slow and a picture is held whole. */
  function inTurn(...args: Parameters<typeof send>): ReturnType<typeof send> {
    const turn = queue.then(() => send(...args));
    queue = turn;
    return turn;
  }

  return async (author, addresses) => {
    const found: Found = new Map();
    for (const batch of batchesOf(addresses)) {
      const keys = await Promise.all(batch.map(pictureKey));
      const stored = await site.storedPictures(author, keys);
      for (const [at, address] of batch.entries()) {
        const picture =
          stored[at] ?? (await inTurn(author, address, keys[at] ?? ''));
        if (picture) found.set(address, picture);
      }
    }
    return found;
  };
}
