'use client';

import type { ReactNode } from 'react';
import { MailReminder } from '@/components/mail/set-up';
import { Link } from '@/components/ui/link';
import { Notice } from '@/components/ui/notice';
import { Loaded } from '@/components/ui/states';
import { useApi } from '@/lib/platform/http/use-api';
import { useMember } from '@/lib/platform/identity/use-session';
import { useNudges } from '@/lib/platform/nudges/use-nudges';
import { routes } from '@/lib/shared/routes';
import type { Attention } from '@/lib/site/attention/schema';
import { turnsIn } from '@/lib/site/attention/wording';
import { type Backups, BACKUPS_PATH } from '@/lib/site/backups/schema';
import { Errands } from './admin-navigation';
import { GettingStarted } from './getting-started';

function Tasks({
  attention,
  warned,
}: {
  attention: Attention;
  warned: boolean;
}): ReactNode {
  const tasks = turnsIn(attention);
  if (tasks.length === 0)
    return (
      !warned && <p className="text-muted">Nothing needs your attention.</p>
    );
  return (
    <ul aria-label="What needs attention" className="divide-y divide-line card">
      {tasks.map(({ title, href, count }) => (
        <li key={href}>
          <Link
            href={href}
            className="flex items-center justify-between gap-4 rounded-lg px-5 py-4 hover:bg-tint"
          >
            <span className="link">{title}</span>
            <span className="shrink-0 text-2xl text-gold">{count}</span>
          </Link>
        </li>
      ))}
    </ul>
  );
}

function Waiting(): ReactNode {
  const waiting = useApi<Attention>('/api/attention');
  const backups = useApi<Backups>(BACKUPS_PATH);
  useNudges(() => Promise.all([waiting.mutate(), backups.mutate()]));
  const trouble = backups.data?.trouble;
  return (
    <>
      {trouble && (
        <Notice tone="error">
          {trouble}{' '}
          <Link href={routes.backups} className="link">
            See the backups
          </Link>
        </Notice>
      )}
      <Loaded from={waiting}>
        {(attention) => (
          <Tasks attention={attention} warned={Boolean(trouble)} />
        )}
      </Loaded>
    </>
  );
}

export function Overview(): ReactNode {
  if (useMember().role !== 'admin') return <Errands />;
  return (
    <div className="flex flex-col gap-6">
      <Waiting />
      <MailReminder />
      <Errands />
      <GettingStarted />
    </div>
  );
}
