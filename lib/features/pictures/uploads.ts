/** A picture with its smaller copies, or a recording: all that lies in `{folder}/{uid}/{id}`. */
export interface Upload {
  folder: string;
  uid: string;
  id: string;
}

export const uploadPath = ({ folder, uid, id }: Upload): string =>
  `${folder}/${uid}/${id}`;

/** What every address of this upload begins with. It ends in a slash. */
export const addressStart = (upload: Upload): string =>
  `/media/${uploadPath(upload)}/`;

/** This person's uploads whose addresses stand anywhere in a value, each once. */
export function uploadsIn(value: unknown, owner: string): Upload[] {
  const found = JSON.stringify(value).matchAll(
    /\/media\/(\w{1,40})\/([\w-]{1,128})\/([\w-]{1,128})(?=\/)/g,
  );
  const uploads = new Map<string, Upload>();
  for (const [address, folder = '', uid, id = ''] of found)
    if (uid === owner) uploads.set(address, { folder, uid, id });
  return [...uploads.values()];
}
