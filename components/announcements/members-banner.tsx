import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import type { Banner } from '@/lib/features/announcements/schema';
import { useApi } from '@/lib/platform/http/use-api';
import { BannerStrip } from './banner-strip';

export default function MembersBanner(): ReactNode {
  const banner = useApi<{ banner: Banner | null }>('/api/banner').data?.banner;
  const place = document.getElementById('members-banner');
  return (
    banner &&
    place &&
    createPortal(<BannerStrip label="For members" banner={banner} />, place)
  );
}
