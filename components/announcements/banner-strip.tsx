import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import type { Banner } from '@/lib/features/announcements/schema';
import { routes } from '@/lib/shared/routes';

export function BannerStrip({
  label,
  banner,
}: {
  label: string;
  banner: Banner;
}): ReactNode {
  return (
    <aside
      aria-label={label}
      className="border-b border-gold bg-tint text-center print:hidden [:root:has([data-fills-screen])_&]:hidden"
    >
      <Link
        href={routes.announcement(banner.announcement)}
        className="block px-4 py-2.5 wrap-anywhere"
      >
        <span className="line-clamp-2">
          <span className="text-muted">{label}:</span>{' '}
          <bdi className="font-semibold link">{banner.title}</bdi>
        </span>
      </Link>
    </aside>
  );
}
