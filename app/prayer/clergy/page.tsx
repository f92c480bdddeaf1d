import type { ReactNode } from 'react';
import { PrayerList } from '@/components/prayer/prayer-list';
import { LISTS } from '@/lib/features/prayer/lists';
import { privateMetadata } from '@/lib/site/seo/metadata';

export const metadata = privateMetadata(
  'Prayers asked of the clergy',
  LISTS.clergy,
);

export default function ClergyRequestsPage(): ReactNode {
  return <PrayerList list="clergy" />;
}
