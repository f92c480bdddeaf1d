import type { ReactNode } from 'react';
import { PrayerList } from '@/components/prayer/prayer-list';
import { LISTS } from '@/lib/features/prayer/lists';
import { privateMetadata } from '@/lib/site/seo/metadata';

export const metadata = privateMetadata('Prayer', LISTS.members);

export default function PrayerPage(): ReactNode {
  return <PrayerList list="members" />;
}
