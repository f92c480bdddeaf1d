import { openAsBlob, statSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import {
  againstSite,
  type Plan,
  planOf,
} from '../../../lib/features/wordpress/plan';
import { runImport } from '../../../lib/features/wordpress/run';
import { importingByCommand } from '../../../lib/features/wordpress/server/destination';
import type { Uploads } from '../../../lib/features/wordpress/uploads/uploads';
import { settings } from '../../../lib/platform/config/server';
import { AppError } from '../../../lib/shared/errors';
import { renewIndex } from '../../../lib/site/search/upkeep';
import { refuseDuringRestore } from '../../backup/unfinished-restore';
import { withBackend } from '../../operator/connect';
import { hasLocalData } from '../../operator/local-copy';
import { progress } from '../../operator/progress';
import { membersFor } from './members';
import { printPlan, printReport } from './printing';
import { uploadsFrom } from './uploads';

interface Options {
  dryRun: boolean;
  fetchPictures: boolean;
  /** Folders and ZIPs. */
  pictures: string[];
  /** Each `LOGIN=EMAIL`. */
  authors: string[];
}

const DRY_RUN = 'This was a dry run: nothing has been changed.';

/** By how it begins, or failing that by its name. */
export async function isXml(file: string): Promise<boolean> {
  if (/\.json$/i.test(file)) return false;
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return false;
  const start = await (await openAsBlob(file)).slice(0, 1000).text();
  return /\.(xml|wxr)$/i.test(file)
    ? !/^\s*[[{]/.test(start)
    : /^\s*</.test(start);
}

/** The site's refusals are messages, like the commands' own. */
const saying =
  (words: (message: string) => string) =>
  (error: unknown): never => {
    throw error instanceof AppError ? new Error(words(error.message)) : error;
  };

async function carryOut(
  read: Plan,
  uploads: Uploads,
  { dryRun, authors }: Options,
): Promise<void> {
  await refuseDuringRestore();
  const site = importingByCommand();
  const members = await membersFor(authors, read);
  const plan = await againstSite(read, site);
  printPlan(plan, uploads, members);
  if (dryRun) return console.log(DRY_RUN);

  let advance: ReturnType<typeof progress> | undefined;
  const report = await runImport(plan, site, {
    uploads,
    members: new Map([...members].map(([id, { uid }]) => [id, uid])),
    onProgress: (_, total) =>
      advance ? advance() : (advance = progress('posts', total)),
  });
  await renewIndex();
  printReport(report);
}

export async function importWordPress(
  file: string,
  options: Options,
): Promise<void> {
  // Left alone, V8 lets garbage grow to four times what is in use, and that includes a local backend's data.
  setFlagsFromString('--heap-growing-percent=25');
  const advance = progress('per cent read');
  let percent = 0;
  const plan = await planOf(await openAsBlob(file), (fraction) => {
    const now = Math.floor(fraction * 100);
    advance(now - percent);
    percent = now;
  }).catch(saying((cause) => `${file} cannot be imported. ${cause}`));
  const uploads = await uploadsFrom(options, plan).catch(saying(String));

  if (plan.posts.length === 0) {
    printPlan(plan, uploads, new Map());
    throw new Error('The file has no post or page that can be imported.');
  }
  // Starting the backend would make a site where there is none.
  const { backend, dataDir } = settings();
  const isNoSite = backend !== 'firebase' && !hasLocalData(dataDir);
  if (options.dryRun && isNoSite && options.authors.length === 0) {
    printPlan(plan, uploads, new Map());
    return console.log(DRY_RUN);
  }
  await withBackend(() => carryOut(plan, uploads, options), {
    mayCreate: !options.dryRun,
  }).catch(
    saying((cause) => `${cause} The same command will go on from here.`),
  );
}
