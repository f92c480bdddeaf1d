import 'server-only';
import { randomUUID } from 'node:crypto';
import {
  type Picture,
  pictureUrl,
  placeOf,
} from '@/lib/features/pictures/picture';
import { isOwnPicture, savePicture } from '@/lib/features/pictures/server';
import { wordpressPictures } from '../records';
import { holderOf, receivingAuthor } from './authors';

const holderFor = async (author: string): Promise<string> =>
  holderOf(await receivingAuthor(author));

async function stored(uid: string, key: string): Promise<Picture | null> {
  const known = await wordpressPictures.read(key);
  if (!known) return null;
  const { upload: id, name, width, height } = known;
  const url = pictureUrl({ kind: 'blog', uid, id, name });
  return (await isOwnPicture(uid, 'blog', url)) ? { url, width, height } : null;
}

export async function storedPictures(
  author: string,
  keys: string[],
): Promise<(Picture | null)[]> {
  const uid = await holderFor(author);
  return Promise.all(keys.map((key) => stored(uid, key)));
}

/** It stays private, at an address that cannot be guessed, until a published post shows it. */
export async function addPicture(
  author: string,
  key: string,
  file: File,
): Promise<Picture> {
  const uid = await holderFor(author);
  const present = await stored(uid, key);
  if (present) return present;

  const known = await wordpressPictures.read(key);
  const { upload = randomUUID(), name = file.name } = known ?? {};
  const picture = await savePicture(
    { kind: 'blog', uid, id: upload, name },
    Buffer.from(await file.arrayBuffer()),
  );
  const { width, height } = picture;
  await wordpressPictures.merge(key, {
    upload,
    name: placeOf(picture.url)?.name,
    width,
    height,
  });
  return picture;
}
