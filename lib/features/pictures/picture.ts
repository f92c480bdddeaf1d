/** Members' own, which go with their accounts. */
export const PICTURE_FOLDERS = {
  message: 'messageImages',
  /** Of a message in any room but the main one. `/media` does not serve them. */
  room: 'roomImages',
  blog: 'blogImages',
  profile: 'profileImages',
} as const;

export const PLACEHOLDER_PICTURE = '/placeholder.svg';

const FOLDERS = { ...PICTURE_FOLDERS, church: 'churchFiles' } as const;

export type PictureKind = keyof typeof FOLDERS;

/** Stands in place of a uid in the church's own folder. */
export const CHURCH = 'church';

/** Widths stored beside the full picture, for those that are wider. */
export const SMALLER_WIDTHS = [480, 960];

export interface Picture {
  url: string;
  /** Unknown for pictures that were stored before this site. */
  width?: number;
  height?: number;
}

/** Where a picture is kept: `{folder}/{uid}/{id}/{name}`. */
export interface PicturePlace {
  kind: PictureKind;
  uid: string;
  id: string;
  name: string;
}

export function pictureUrl({ kind, uid, id, name }: PicturePlace): string {
  return `/media/${FOLDERS[kind]}/${uid}/${id}/${encodeURIComponent(name)}`;
}

/** Null unless this is the address of a picture that this site stores. */
export function placeOf(url: string): PicturePlace | null {
  const [, folder, uid, id, name] =
    /^\/media\/(\w+)\/([\w-]{1,128})\/([\w-]{1,128})\/([^/\\?#\s]{1,1000})$/.exec(
      url,
    ) ?? [];
  const kinds = Object.keys(FOLDERS) as PictureKind[];
  const kind = kinds.find((each) => FOLDERS[each] === folder);
  if (!kind || !uid || !id || !name) return null;
  try {
    const decoded = decodeURIComponent(name);
    return /[/\\\p{Cc}]|^\.+$/u.test(decoded)
      ? null
      : { kind, uid, id, name: decoded };
  } catch {
    return null;
  }
}

const GOOGLE_HOSTS =
  /^https:\/\/(firebasestorage\.googleapis\.com|[\w-]+\.googleusercontent\.com)\//;

/** The address if it is ours or Google's. Any other host could track who reads the page. */
export function showablePicture(url: string | null | undefined): string | null {
  return url && (placeOf(url) || GOOGLE_HOSTS.test(url)) ? url : null;
}

export function sourceSet({ url, width }: Picture): string | undefined {
  if (!width || !placeOf(url)) return undefined;
  const smaller = SMALLER_WIDTHS.filter((each) => each < width);
  return [
    ...smaller.map((each) => `${url}?w=${each} ${each}w`),
    `${url} ${width}w`,
  ].join(', ');
}

interface PictureFields {
  imageUrl: string | null;
  imageWidth: number | null;
  imageHeight: number | null;
}

/** A picture as messages and posts store it. */
export function pictureFields(picture: Picture | null): PictureFields {
  return {
    imageUrl: picture?.url ?? null,
    imageWidth: picture?.width ?? null,
    imageHeight: picture?.height ?? null,
  };
}

export function pictureFrom(fields: {
  [Name in keyof PictureFields]?: unknown;
}): Picture | null {
  const { imageUrl, imageWidth: width, imageHeight: height } = fields;
  const url = typeof imageUrl === 'string' && showablePicture(imageUrl);
  if (!url) return null;
  const sized =
    typeof width === 'number' &&
    typeof height === 'number' &&
    width > 0 &&
    height > 0;
  return sized ? { url, width, height } : { url };
}
