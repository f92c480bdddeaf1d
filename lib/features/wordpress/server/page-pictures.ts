import 'server-only';
import { saveChurchPicture } from '@/lib/features/pictures/church';
import {
  CHURCH,
  type Picture,
  pictureUrl,
  placeOf,
} from '@/lib/features/pictures/picture';
import { wordpressPictures } from '../records';

/** A post may show the same picture, and has its own copy. */
const noteOf = (key: string): string => `page-${key}`;

export async function storedPagePicture(key: string): Promise<Picture | null> {
  const known = await wordpressPictures.read(noteOf(key));
  if (!known) return null;
  const { upload: id, name, width, height } = known;
  return {
    url: pictureUrl({ kind: 'church', uid: CHURCH, id, name }),
    width,
    height,
  };
}

/** A page's pictures are the church's. */
export async function addPagePicture(
  key: string,
  file: File,
): Promise<Picture> {
  const bytes = Buffer.from(await file.arrayBuffer());
  const picture = await saveChurchPicture(file.name, bytes);
  const place = placeOf(picture.url);
  const { width, height } = picture;
  await wordpressPictures.merge(noteOf(key), {
    upload: place?.id,
    name: place?.name,
    width,
    height,
  });
  return picture;
}
