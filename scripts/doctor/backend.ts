import { settings } from '../../lib/platform/config/server';
import type { Content } from '../../lib/platform/content/content';
import { counted } from '../../lib/shared/text/counted';
import { refuseDuringRestore } from '../backup/unfinished-restore';
import { describeNeeds, survey } from '../migrate/survey';
import { withBackend } from '../operator/connect';
import { hasLocalData } from '../operator/local-copy';
import { checkBackups } from './backups';
import type { Finding } from './finding';
import { checkDeclaredRecords } from './records';

async function checkRecords(): Promise<Finding[]> {
  await refuseDuringRestore();
  const { needs, faults } = await survey();
  const findings: Finding[] = [
    ['ok', 'Auth, Firestore, the Realtime Database and Storage answer.'],
    needs.length > 0
      ? ['fix', `Run "npm run migrate" for ${describeNeeds(needs)}.`]
      : ['ok', 'No record needs "npm run migrate".'],
  ];
  if (faults.length > 0) {
    findings.push([
      'note',
      `${counted(faults.length, 'stored record')} cannot be shown. "npm run migrate -- --dry-run" says why.`,
    ]);
  }
  return [...findings, ...(await checkDeclaredRecords()), await checkBackups()];
}

export interface Site {
  findings: Finding[];
  /** With its edits, if they could be read. */
  content?: Content;
}

/** A fault in `content/` is left for its own check to name. */
const readEdits = (): Promise<Content | undefined> =>
  import('../../lib/platform/content/read').then(
    ({ currentContent }) => currentContent(),
    () => undefined,
  );

export async function checkBackend(): Promise<Site> {
  const { backend, dataDir } = settings();
  if (backend === 'local' && !hasLocalData(dataDir))
    return { findings: [['note', 'There is no local data to check.']] };
  return withBackend(async () => ({
    findings: await checkRecords(),
    content: await readEdits(),
  }));
}
