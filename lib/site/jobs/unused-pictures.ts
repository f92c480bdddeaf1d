import 'server-only';
import * as z from 'zod';
import { PICTURE_FOLDERS } from '@/lib/features/pictures/picture';
import { recordings } from '@/lib/features/recordings/records';
import {
  deleteFolder,
  keepFolder,
  listFiles,
  pageOfFiles,
  type StoredFile,
} from '@/lib/firebase/files';
import { defineJob } from '@/lib/platform/jobs/job';
import { LIMITS } from '@/lib/shared/limits';
import { DAY_MS } from '@/lib/shared/time/lengths';
import { HOLDINGS } from '@/lib/site/records';

const SHIFT_MS = 10_000;
const PAGE = 500;
const FOLDERS = { ...PICTURE_FOLDERS, recording: recordings.name };
const KINDS = Object.keys(FOLDERS) as (keyof typeof FOLDERS)[];

const isOld = ({ changedAt }: StoredFile): boolean =>
  changedAt < Date.now() - LIMITS.unusedPictureDays * DAY_MS;

/** One that has never been marked is given the whole time again, for its browser to ask for it. */
const isAbandoned = (file: StoredFile): boolean =>
  isOld(file) && 'wanted' in file.metadata;

/** All that a person has stored, as text. So a new kind of record protects its pictures by being declared. */
async function writingsOf(uid: string): Promise<string> {
  const holdings = HOLDINGS.filter(({ scans }) => !scans);
  return JSON.stringify(
    await Promise.all(holdings.map(({ read }) => read({ uid, email: '' }))),
  );
}

/** Goes through one page of a folder. False if its time ran out first. */
async function sweepFiles(
  files: StoredFile[],
  stopAt: number,
): Promise<boolean> {
  // An earlier site's files lie straight in the folder, and are not ours to judge.
  const places = files
    .filter(isOld)
    .flatMap(({ path }) => /^\w+\/[\w-]+\/[\w-]+(?=\/)/.exec(path) ?? []);
  let owner = { uid: '', writings: '' };
  for (const place of new Set(places)) {
    const [, uid = ''] = place.split('/');
    if (owner.uid !== uid) {
      if (owner.uid && Date.now() > stopAt) return false;
      owner = { uid, writings: await writingsOf(uid) };
    }
    // Either way it is not looked at again soon, so a page that is begun again gets further.
    if (
      owner.writings.includes(`/${place}/`) ||
      !(await listFiles(place)).every(isAbandoned)
    )
      await keepFolder(place);
    else await deleteFolder(place);
  }
  return true;
}

export const unusedPictures = defineJob({
  name: 'unused-pictures',
  schema: z
    .object({ kind: z.enum(KINDS), page: z.string().optional() })
    .nullable(),
  everyMs: DAY_MS,
  title: () =>
    'Removing pictures and recordings that were uploaded and never used',
  async run(from) {
    const stopAt = Date.now() + SHIFT_MS;
    let page = from?.page;
    for (const kind of KINDS.slice(from ? KINDS.indexOf(from.kind) : 0)) {
      do {
        const { items, next } = await pageOfFiles(FOLDERS[kind], PAGE, page);
        if (!(await sweepFiles(items, stopAt))) return { kind, page };
        page = next ?? undefined;
        if (page && Date.now() > stopAt) return { kind, page };
      } while (page);
    }
    return undefined;
  },
});
