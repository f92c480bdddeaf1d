import { rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { currentContent } from '../../lib/platform/content/read';
import { pinReleasedTerms } from '../../lib/platform/content/released';
import { unpulledEdits } from './edits';
import { filesFor } from './files';

interface Options {
  dryRun?: boolean;
  overwrite?: boolean;
  /** The project into which it writes. */
  into?: string;
}

/** It throws, after writing the rest, if an edit had to be left out. */
export async function pull({
  dryRun,
  overwrite,
  into = '.',
}: Options): Promise<void> {
  const content = await currentContent();
  const { ready, clashing, undone } = await unpulledEdits(content);
  const files = await filesFor(
    overwrite ? [...ready, ...clashing] : ready,
    content,
  );

  if (!dryRun && files.size > 0) await pinReleasedTerms();
  for (const [file, text] of files) {
    const [done, toDo] =
      text === null ? ['Deleted', 'delete'] : ['Wrote', 'write'];
    if (dryRun) {
      console.log(`Would ${toDo} ${file}`);
      continue;
    }
    if (text === null) rmSync(path.join(into, file), { force: true });
    else writeFileSync(path.join(into, file), text);
    console.log(`${done} ${file}`);
  }

  const faults = [
    ...(overwrite ? [] : clashing).map(
      ({ key }) =>
        `${key} was left out, because content/ has changed since it was edited. To keep the edit, run "npm run pull -- --overwrite". To keep the file, restore the original in Administration.`,
    ),
    ...content.unreadable.map(
      (key) =>
        `${key} was left out, because its edit cannot be read. Save it again in Administration.`,
    ),
  ];
  for (const key of undone)
    console.log(
      `${key} was put back to its original in the browser, but content/ holds an earlier edit, which the next deploy will show.`,
    );
  if (faults.length > 0) throw new Error(faults.join('\n'));
  if (files.size === 0)
    console.log('There is nothing to pull: content/ holds every edit.');
  else if (!dryRun) console.log('Commit these files to keep the edits in git.');
}
