import type { ReactNode } from 'react';
import { PrayerList } from '@/components/prayer/prayer-list';
import { LISTS } from '@/lib/features/prayer/lists';
import { privateMetadata } from '@/lib/site/seo/metadata';

export const metadata = privateMetadata('Your prayer requests', LISTS.own);

export default function OwnRequestsPage(): ReactNode {
  return <PrayerList list="own" />;
}
