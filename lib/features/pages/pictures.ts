import 'server-only';
import { saveChurchPicture } from '@/lib/features/pictures/church';
import { placeOf } from '@/lib/features/pictures/picture';
import { blogImages } from '@/lib/features/pictures/records';
import { isOwnPicture } from '@/lib/features/pictures/server';
import { readFile } from '@/lib/firebase/files';
import { figureUrl } from '@/lib/platform/prose/figure';
import { picturesIn } from '@/lib/platform/prose/pictures';
import { LIMITS } from '@/lib/shared/limits';
import { refuse } from './checks';

// The editor uploads to the church's own folder, where nothing is ever deleted. But a picture that is
// pasted from a post is its author's, and would go with their account.

function membersPictures(body: string): string[] {
  const urls = picturesIn(body);
  if (urls.length > LIMITS.pagePictures)
    refuse(
      'body',
      `A page can take at most ${LIMITS.pagePictures} pictures from posts at a time.`,
    );
  return urls;
}

/** The body, with the church's copy in place of each member's picture. */
export async function withPicturesKept(body: string): Promise<string> {
  let kept = body;
  for (const url of membersPictures(body)) {
    const place = placeOf(url);
    const bytes =
      place &&
      (await readFile(
        `${blogImages.placeOf(place.uid, place.id)}/${place.name}`,
      ));
    if (!bytes) continue;
    const copy = figureUrl({
      url: (await saveChurchPicture(place.name, bytes)).url,
    });
    kept = kept.replaceAll(figureUrl({ url }), () => copy);
  }
  return kept;
}

/** Refuses a body with a member's picture that is no longer there to be copied. */
export async function requirePictures(body: string): Promise<void> {
  for (const url of membersPictures(body)) {
    if (await isOwnPicture(placeOf(url)?.uid ?? '', 'blog', url)) continue;
    const line = body
      .slice(0, body.indexOf(figureUrl({ url })))
      .split('\n').length;
    refuse(
      'body',
      `Line ${line}: This picture is no longer stored. Remove it, or choose it again.`,
    );
  }
}
