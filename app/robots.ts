import type { MetadataRoute } from 'next';
import { absolute } from '@/lib/platform/config/server';

export const dynamic = 'force-dynamic';

// Members' pages are left open to crawling, or their noindex would never be read.
export default function robots(): MetadataRoute.Robots {
  return {
    rules: {
      userAgent: '*',
      disallow: ['/api/', '/search?', '/media/messageImages/'],
    },
    sitemap: absolute('/sitemap.xml'),
  };
}
