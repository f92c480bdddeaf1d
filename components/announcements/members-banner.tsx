import { usePathname } from 'next/navigation';
import { type ReactNode, useEffect } from 'react';
import { createPortal } from 'react-dom';
import type { Banner } from '@/lib/features/announcements/schema';
import { useApi } from '@/lib/platform/http/use-api';
import { useNudges } from '@/lib/platform/nudges/use-nudges';
import { BannerStrip } from './banner-strip';

export default function MembersBanner(): ReactNode {
  const { data, mutate } = useApi<{ banner: Banner | null }>('/api/banner');
  const path = usePathname();
  // An installed site is seldom reloaded.
  useNudges(mutate);
  useEffect(() => () => void mutate(), [path, mutate]);
  const banner = data?.banner;
  const place = document.getElementById('members-banner');
  return (
    banner &&
    place &&
    createPortal(<BannerStrip label="For members" banner={banner} />, place)
  );
}
