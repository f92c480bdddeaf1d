'use client';

import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { Empty, Loaded } from '@/components/ui/states';
import { useApi } from '@/lib/platform/http/use-api';
import { useNudges } from '@/lib/platform/nudges/use-nudges';
import { LIMITS } from '@/lib/shared/limits';
import { routes } from '@/lib/shared/routes';
import type { Attention } from '@/lib/site/attention/schema';

const TASKS: [keyof Attention, string, string][] = [
  ['reports', 'Reports to look at', routes.reports],
  ['waiting', 'People waiting to join', routes.members],
  ['inbox', 'Messages to answer', routes.inbox],
  ['faculty', 'Applications and work to read', routes.faculty],
  ['failing', 'Work that the site could not finish', routes.failingWork],
];

function Tasks({ attention }: { attention: Attention }): ReactNode {
  const tasks = TASKS.filter(([name]) => attention[name] > 0);
  if (tasks.length === 0) return <Empty>Nothing needs your attention.</Empty>;
  return (
    <ul aria-label="What needs attention" className="divide-y divide-line card">
      {tasks.map(([name, label, href]) => (
        <li key={name}>
          <Link
            href={href}
            className="flex items-center justify-between gap-4 rounded-lg px-5 py-4 hover:bg-tint"
          >
            <span className="link">{label}</span>
            <span className="shrink-0 text-2xl text-gold">
              {attention[name] < LIMITS.listPage
                ? attention[name]
                : `${LIMITS.listPage}+`}
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}

export function Overview(): ReactNode {
  const waiting = useApi<Attention>('/api/attention');
  useNudges(() => waiting.mutate());
  return (
    <Loaded from={waiting}>
      {(attention) => <Tasks attention={attention} />}
    </Loaded>
  );
}
