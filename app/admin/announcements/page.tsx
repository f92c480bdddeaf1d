import type { ReactNode } from 'react';
import { AnnouncementManager } from '@/components/announcements/announcement-manager';
import { routes } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

export const metadata = privateMetadata('Announcements', routes.announcements);

export default function AnnouncementsPage(): ReactNode {
  return <AnnouncementManager />;
}
