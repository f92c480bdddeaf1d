'use client';

import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { LocalTime } from '@/components/ui/local-time';
import { Notice } from '@/components/ui/notice';
import { Empty, Failed, Loaded } from '@/components/ui/states';
import type { Intention, Intentions } from '@/lib/features/prayer/schema';
import { useApi } from '@/lib/platform/http/use-api';

function Part({
  title,
  items,
}: {
  title: string;
  items: Intention[];
}): ReactNode {
  if (items.length === 0) return null;
  return (
    <section>
      <h3 className="break-after-avoid border-b border-line pb-1 text-xl">
        {title}
      </h3>
      <ul>
        {items.map(({ id, name, text, news }) => (
          <li key={id} className="mt-4 break-inside-avoid">
            {name && (
              <p className="font-semibold wrap-anywhere">
                Asked by <bdi>{name}</bdi>
              </p>
            )}
            <p dir="auto" className="typed">
              {text}
            </p>
            {news && <p className="typed italic">Latest news: {news}</p>}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function IntentionList(): ReactNode {
  const found = useApi<Intentions>('/api/prayers/intentions');
  const [today] = useState(Date.now);
  // An earlier copy may name someone who has since asked not to be.
  if (found.error)
    return <Failed message={found.error.message} onRetry={found.mutate} />;
  return (
    <Loaded from={found}>
      {({ items, more }) => (
        <div className="flex flex-col gap-8">
          <div className="flex flex-wrap items-center justify-between gap-3">
            <h2 className="text-2xl">
              Intentions, <LocalTime at={today} show="date" />
            </h2>
            <Button
              look="secondary"
              className="print:hidden"
              onClick={() => print()}
            >
              Print
            </Button>
          </div>
          {items.length === 0 && <Empty>No requests are open.</Empty>}
          <Part
            title="To be read aloud"
            items={items.filter(({ aloud }) => aloud)}
          />
          <Part
            title="To be held in silence: do not read these aloud"
            items={items.filter(({ aloud }) => !aloud)}
          />
          {more && (
            <Notice>
              There are too many for one list, so the oldest are left out.
            </Notice>
          )}
        </div>
      )}
    </Loaded>
  );
}
