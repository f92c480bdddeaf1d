'use client';

import { usePathname, useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Link } from '@/components/ui/link';
import { News } from '@/components/ui/news';
import { Page, PageHeading } from '@/components/ui/page';
import { INTENTIONS, LISTS } from '@/lib/features/prayer/lists';
import { useReaders } from '@/lib/features/prayer/use-readers';
import { AskDialog } from './ask-dialog';

export function PrayerFrame({ children }: { children: ReactNode }): ReactNode {
  const [path, router] = [usePathname(), useRouter()];
  const { data: readers } = useReaders();
  const [stage, setStage] = useState<'asking' | 'asked'>();
  const [sent, setSent] = useState(0);
  const links = [
    { href: LISTS.members, label: 'Asked of all' },
    ...(readers?.ministry
      ? [
          { href: LISTS.clergy, label: 'Asked of the clergy' },
          { href: INTENTIONS, label: 'For the service' },
        ]
      : []),
    { href: LISTS.own, label: 'Your requests' },
  ];
  return (
    <Page width="list">
      <div className="print:hidden">
        <PageHeading title="Prayer">
          <Button onClick={() => setStage('asking')}>Ask for prayers</Button>
        </PageHeading>
        <nav
          aria-label="Requests"
          className="-mx-2 -mt-4 mb-6 flex flex-wrap text-base"
        >
          {links.map(({ href, label }) => (
            <Link
              key={href}
              href={href}
              aria-current={href === path ? 'page' : undefined}
              onClick={() => setStage(undefined)}
              className="rounded px-2.5 py-2.5 link aria-[current]:bg-tint aria-[current]:text-ink aria-[current]:no-underline"
            >
              {label}
            </Link>
          ))}
        </nav>
        {stage === 'asked' && (
          <News tone="success" className="mb-6">
            Your request has been sent.
          </News>
        )}
      </div>
      {/* A list that is already open is read again once it has a new request. */}
      <div key={sent}>{children}</div>
      {stage === 'asking' && (
        <AskDialog
          onClose={() => setStage(undefined)}
          onSent={() => {
            setStage('asked');
            setSent(sent + 1);
            router.push(LISTS.own);
          }}
        />
      )}
    </Page>
  );
}
