import { openAsBlob, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import type { Plan } from '../../../lib/features/wordpress/plan';
import {
  NO_UPLOADS,
  type UploadedFile,
  type Uploads,
  uploadsAmong,
} from '../../../lib/features/wordpress/uploads/uploads';
import { filesInZip } from '../../../lib/features/wordpress/uploads/zip';
import { typedPath } from '../../operator/arguments';
import { fetchedFrom } from './fetching';

function filesUnder(folder: string): UploadedFile[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const file = path.join(folder, entry.name);
    if (entry.isDirectory()) return filesUnder(file);
    return entry.isFile()
      ? { path: file, size: statSync(file).size, read: () => openAsBlob(file) }
      : [];
  });
}

async function filesAt(place: string): Promise<UploadedFile[]> {
  const found = statSync(place, { throwIfNoEntry: false });
  if (!found) throw new Error(`There is no folder or ZIP ${place}.`);
  return found.isDirectory()
    ? filesUnder(place)
    : filesInZip(await openAsBlob(place), place);
}

/** A picture is looked for among the files first, and then, if that was asked for, on the old site. */
export async function uploadsFrom(
  { pictures, fetchPictures }: { pictures: string[]; fetchPictures: boolean },
  plan: Plan,
): Promise<Uploads> {
  const files = await Promise.all(pictures.map(typedPath).map(filesAt));
  const local = uploadsAmong(files.flat(), plan);
  const remote = fetchPictures ? fetchedFrom(plan.survey) : NO_UPLOADS;
  return (address) => local(address) ?? remote(address);
}
