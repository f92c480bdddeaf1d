import { LIMITS } from '@/lib/shared/limits';
import { plainPath, webUrl } from '../address';
import type { Plan } from '../plan';

/** How to read the picture that had this address, or null if it is not at hand. Reading fails with the reason. */
export type Uploads = (address: string) => (() => Promise<Blob>) | null;

export interface UploadedFile {
  /** With whatever folders it lies in. */
  path: string;
  size: number;
  read: () => Promise<Blob>;
}

export const NO_UPLOADS: Uploads = () => null;

export const tooLarge = (): Error =>
  new Error(`It is larger than ${LIMITS.fileBytes / 2 ** 20} MB.`);

const SIZE = /(?:-scaled|-rotated)?(?:-\d+x\d+)?(?=\.\w+$)/;

interface Name {
  /** WordPress's `/year/month`, or empty. */
  folder: string;
  name: string;
  /** The name less the size that WordPress adds to a copy. */
  stem: string;
}

function nameOf(path: string): Name {
  const [, folder = '', name = ''] =
    /(\/\d{4}\/\d\d)?\/([^/]*)$/.exec(plainPath(path.replaceAll('\\', '/'))) ??
    [];
  return { folder, name, stem: name.replace(SIZE, '') };
}

function grouped<T extends Name>(all: T[]): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const each of all) {
    if (!groups.has(each.stem)) groups.set(each.stem, []);
    groups.get(each.stem)?.push(each);
  }
  return groups;
}

const namesAt = (addresses: string[]): Name[] =>
  addresses.flatMap((address) => {
    const url = webUrl(address);
    return url ? nameOf(url.pathname) : [];
  });

/** Finds each picture among the files of an uploads folder, in its best size, whatever folders lie above. */
export function uploadsAmong(files: UploadedFile[], plan: Plan): Uploads {
  const byStem = grouped(
    files.map((file) => ({ ...file, ...nameOf(file.path) })),
  );
  const attachments = [...plan.survey.attachments.values()].map(
    ({ url }) => url,
  );
  const originals = grouped(namesAt(attachments));
  const known = grouped(
    namesAt([...attachments, ...plan.posts.flatMap((post) => post.pictures)]),
  );

  return (address) => {
    const [wanted] = namesAt([address]);
    if (!wanted) return null;
    const { folder, name, stem } = wanted;
    // Two months may each have a photo.jpg, and the wrong one might be a private post's.
    const isOnlyOne = known.get(stem)?.every((each) => each.folder === folder);
    // A name that ends in a size may yet be an upload of its own, and no copy.
    const isOwnUpload = (other: string): boolean =>
      /\dx\d+\.\w+$/.test(other) &&
      (originals.get(stem) ?? []).some((each) => each.name === other);

    const candidates = (byStem.get(stem) ?? []).filter(
      (file) =>
        (file.folder === folder || (!file.folder && isOnlyOne)) &&
        (file.name === name || ![name, file.name].some(isOwnUpload)),
    );
    // The scaled copy is as large as this site shows, and an original may pass the limit.
    const rank = (file: Name): number =>
      Number(/-scaled\.\w+$/.test(file.name)) * 2 + Number(file.name === stem);
    candidates.sort((a, b) => rank(b) - rank(a) || b.size - a.size);
    return candidates[0]?.read ?? null;
  };
}
