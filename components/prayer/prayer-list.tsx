'use client';

import type { ReactNode } from 'react';
import { PagedItems } from '@/components/ui/paged-items';
import type { List } from '@/lib/features/prayer/lists';
import type { PrayerView } from '@/lib/features/prayer/schema';
import { usePagedApi } from '@/lib/platform/http/use-api';
import { useReadsNotices } from '@/lib/platform/http/use-reads-notices';
import { useNudges } from '@/lib/platform/nudges/use-nudges';
import { PrayerCard } from './prayer-card';

const EMPTY: Record<List, string> = {
  members: 'Nobody is asking all members for prayers just now.',
  clergy: 'Nobody is asking the clergy for prayers just now.',
  own: 'You have not asked for prayers.',
};

const NOTICES: Record<List, string> = {
  members: 'prayer-members',
  clergy: 'prayer-clergy',
  own: 'prayed',
};

export function PrayerList({ list }: { list: List }): ReactNode {
  const found = usePagedApi<PrayerView>('/api/prayers', { list });
  useNudges(found.refresh);
  const shown = found.items?.map(({ id, own }) => [id, own?.prayed]).join();
  useReadsNotices(NOTICES[list], undefined, shown ?? false);
  // A right that was lost must not leave the words on the screen.
  const refused = found.error?.code === 'forbidden';
  return (
    <PagedItems
      list={refused ? { ...found, items: undefined, hasMore: false } : found}
      empty={EMPTY[list]}
    >
      {(prayers) =>
        prayers.map((prayer) => (
          <PrayerCard
            key={prayer.id}
            prayer={prayer}
            onChange={found.refresh}
          />
        ))
      }
    </PagedItems>
  );
}
