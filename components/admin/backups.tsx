'use client';

import type { ReactNode } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import { ButtonRow } from '@/components/ui/form';
import { LocalTime } from '@/components/ui/local-time';
import { Notice } from '@/components/ui/notice';
import { Empty, Loaded } from '@/components/ui/states';
import { callApi } from '@/lib/platform/http/member-client';
import { useApi } from '@/lib/platform/http/use-api';
import { useNudges } from '@/lib/platform/nudges/use-nudges';
import { counted } from '@/lib/shared/text/counted';
import {
  BACKUP_HOUR,
  type Backups,
  BACKUPS_PATH,
  KEPT_DAYS,
  type KeptBackup,
} from '@/lib/site/backups/schema';

const BETWEEN_STEPS_MS = 1_000;

async function backUp(): Promise<void> {
  const step = (begin: boolean): Promise<{ done: boolean }> =>
    callApi('POST', BACKUPS_PATH, { begin });
  for (let begin = true; !(await step(begin)).done; begin = false)
    await new Promise((resolve) => setTimeout(resolve, BETWEEN_STEPS_MS));
}

const holdings = ({ accounts, records, files }: KeptBackup): string =>
  `${counted(accounts, 'account')}, ${counted(records, 'record')} and ${counted(files, 'file')}`;

function Latest({ backup }: { backup?: KeptBackup }): ReactNode {
  if (!backup) return <Empty>No backup has been made yet.</Empty>;
  return (
    <section aria-labelledby="last-backup" className="card p-4 sm:p-5">
      <h2 id="last-backup" className="text-xl">
        Last good backup
      </h2>
      <p className="mt-2 text-2xl">
        <LocalTime at={backup.at} />
      </p>
      <p className="mt-1 text-muted">
        It holds {holdings(backup)}, and was read back and checked.
      </p>
    </section>
  );
}

function Kept({ kept, keepsHistory }: Backups): ReactNode {
  return (
    <section className="flex flex-col gap-4">
      <h2 className="text-xl">What is kept</h2>
      <p>
        The site backs itself up every night at about {BACKUP_HOUR} am, church
        time.{' '}
        {keepsHistory
          ? `It keeps every backup for ${KEPT_DAYS.every} days, one a week for ${KEPT_DAYS.weekly} days, and one a month for ${KEPT_DAYS.monthly} days. The last good one is never removed.`
          : 'This copy runs on one computer, so it does that only if it is running then, and keeps only the latest.'}
      </p>
      {kept.length > 0 && (
        <ul
          aria-label="Backups that are kept"
          className="divide-y divide-line card"
        >
          {kept.map((backup) => (
            <li key={backup.name} className="px-4 py-3 sm:px-5">
              <LocalTime at={backup.at} />
              <p className="text-base text-muted">
                {holdings(backup)}. Its name is{' '}
                <span className="whitespace-nowrap">{backup.name}</span>.
              </p>
            </li>
          ))}
        </ul>
      )}
      <p className="text-muted">
        Backups hold members’ private words, so no browser can download one. To
        go back to one, give its name to whoever looks after the site.
      </p>
    </section>
  );
}

export function BackupList(): ReactNode {
  const backups = useApi<Backups>(BACKUPS_PATH);
  const refresh = (): Promise<unknown> => backups.mutate();
  useNudges(refresh);
  return (
    <Loaded from={backups}>
      {(found) => (
        <div className="flex flex-col gap-6">
          {found.trouble && <Notice tone="error">{found.trouble}</Notice>}
          {found.underWay && (
            <Notice>
              A backup is due, and will be listed here once it has been checked.
            </Notice>
          )}
          <div aria-live="polite">
            <Latest backup={found.kept[0]} />
          </div>
          <ButtonRow>
            <ActionButton
              look="primary"
              action={() => backUp().finally(refresh)}
            >
              Back up now
            </ActionButton>
          </ButtonRow>
          <Kept {...found} />
        </div>
      )}
    </Loaded>
  );
}
