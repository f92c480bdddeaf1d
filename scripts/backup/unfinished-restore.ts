import { unfinishedRestore } from '../../lib/platform/records/restore-mark';

/** For commands that would take half a site for the whole. */
export async function refuseDuringRestore(): Promise<void> {
  const mark = await unfinishedRestore();
  if (mark) {
    throw new Error(
      `The restore of the backup made at ${mark.backup} has not finished. Run "npm run restore" on it again first.`,
    );
  }
}
