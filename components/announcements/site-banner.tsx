import type { ReactNode } from 'react';
import { publicBanner } from '@/lib/features/announcements/banner';
import { BannerStrip } from './banner-strip';

/** The public banner, in a place where a member's browser also puts the members' one. */
export async function SiteBanner(): Promise<ReactNode> {
  const banner = await publicBanner();
  return (
    <>
      {banner && <BannerStrip label="Announcement" banner={banner} />}
      <div id="members-banner" />
    </>
  );
}
