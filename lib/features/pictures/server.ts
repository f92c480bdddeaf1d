import 'server-only';
import {
  changeFileFacts,
  deleteFolder,
  keepFolder,
  readFile,
  readFileFacts,
  saveFile,
} from '@/lib/firebase/files';
import { beforeWrite } from '@/lib/firebase/write-guard';
import { CACHING } from '@/lib/platform/http/file-caching';
import type { Actor } from '@/lib/platform/identity/schema';
import { uploadTurns } from '@/lib/platform/rate-limit/records';
import { AppError } from '@/lib/shared/errors';
import { safeFileName } from '@/lib/shared/text/file-name';
import {
  type Picture,
  type PictureKind,
  type PicturePlace,
  pictureUrl,
  placeOf,
  SMALLER_WIDTHS,
} from './picture';
import {
  blogImages,
  churchFiles,
  messageImages,
  profileImages,
  roomImages,
} from './records';

const FOLDERS = {
  blog: blogImages,
  church: churchFiles,
  message: messageImages,
  profile: profileImages,
  room: roomImages,
};

const folderOf = ({ kind, uid, id }: Omit<PicturePlace, 'name'>): string =>
  FOLDERS[kind].placeOf(uid, id);
const pathOf = (place: PicturePlace, width?: number): string =>
  [folderOf(place), width, place.name].filter(Boolean).join('/');

/** Format 1 wrote no such mark, and its browsers never said which pictures they held. */
const wantedNow = (): Record<string, string> => ({
  wanted: new Date().toISOString(),
});

export async function storePicture(
  actor: Actor,
  place: Omit<PicturePlace, 'uid'>,
  bytes: Buffer,
): Promise<Picture> {
  await uploadTurns.require(actor.uid, place.id);
  return savePicture({ ...place, uid: actor.uid }, bytes);
}

/** The same with no hourly allowance. The caller checks who may. */
export async function savePicture(
  { kind, uid, id, name }: PicturePlace,
  bytes: Buffer,
): Promise<Picture> {
  // Pages that only show pictures never load sharp.
  const { convertPicture } = await import('./convert');
  const { full, smaller, width, height } = await convertPicture(bytes, kind);

  const place = {
    kind,
    id,
    uid,
    name: safeFileName(name, 'picture'),
  };
  const facts = {
    contentType: 'image/webp',
    cacheControl:
      CACHING[kind === 'profile' || kind === 'church' ? 'public' : 'private'],
    metadata: wantedNow(),
  };
  // A retry starts clean. The full picture goes last: until it is there, nothing is served.
  // The church's are named by their content, so a repeat finds only itself, which pages may be showing.
  if (kind !== 'church') await deleteFolder(folderOf(place));
  await Promise.all(
    smaller.map((copy) =>
      saveFile(pathOf(place, copy.width), copy.bytes, facts),
    ),
  );
  await saveFile(pathOf(place), full, facts);
  return { url: pictureUrl(place), width, height };
}

/** The full picture at an address of this site, or null. */
export async function readPicture(url: string): Promise<Buffer | null> {
  const place = placeOf(url);
  return place && readFile(pathOf(place));
}

function ownPlace(
  uid: string,
  kind: PictureKind,
  url: string,
): PicturePlace | null {
  const place = placeOf(url);
  return place?.uid === uid && place.kind === kind ? place : null;
}

export async function isOwnPicture(
  uid: string,
  kind: PictureKind,
  url: string,
): Promise<boolean> {
  const place = ownPlace(uid, kind, url);
  return Boolean(place && (await readFileFacts(pathOf(place))));
}

export async function requireOwnPicture(
  uid: string,
  kind: PictureKind,
  url: string,
): Promise<void> {
  if (await isOwnPicture(uid, kind, url)) return;
  throw new AppError(
    'invalid',
    'That picture is not one that you uploaded, or is no longer stored. Please choose it again.',
  );
}

/** Lets the CDN keep the picture of a post that has been published. */
export async function publishPicture(
  owner: string,
  url: string,
): Promise<void> {
  const place = ownPlace(owner, 'blog', url);
  if (place)
    await changeFileFacts(pathOf(place), { cacheControl: CACHING.public });
}

export function discardUpload(
  actor: Actor,
  kind: PictureKind,
  id: string,
): Promise<void> {
  return deleteFolder(folderOf({ kind, id, uid: actor.uid }));
}

/** Starts afresh the time for which a picture is kept without being used. */
export function keepPicture(place: Omit<PicturePlace, 'name'>): Promise<void> {
  return keepFolder(folderOf(place));
}

/** Deletes only from the owner's own folder, whatever address a record holds. */
export async function deletePicture(
  owner: string,
  kind: PictureKind,
  url?: string | null,
): Promise<void> {
  const place = ownPlace(owner, kind, url ?? '');
  if (!place) return;
  await beforeWrite();
  await deleteFolder(folderOf(place));
}

/** A room's picture is served only to a caller that names its kind, having checked the reader. */
export async function servePicture(
  url: string,
  wanted: number,
  guarded?: 'room',
): Promise<Response> {
  const named = placeOf(url);
  const place = (named?.kind === 'room') === Boolean(guarded) ? named : null;
  const facts = place && (await readFileFacts(pathOf(place)));
  const smaller =
    facts &&
    SMALLER_WIDTHS.includes(wanted) &&
    (await readFile(pathOf(place, wanted)));
  const bytes = smaller || (facts && (await readFile(pathOf(place))));
  if (!bytes || !facts)
    throw new AppError('not-found', 'There is no such picture.');
  return new Response(new Uint8Array(bytes), {
    headers: {
      'Content-Type': 'image/webp',
      'Cache-Control': guarded
        ? 'private, no-store'
        : facts.cacheControl === CACHING.public
          ? CACHING.public
          : CACHING.private,
      'X-Content-Type-Options': 'nosniff',
    },
  });
}
