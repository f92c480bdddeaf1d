import { publicRoute, sharedFile } from '@/lib/platform/http/route';
import { sitemap } from '@/lib/site/seo/sitemap';

export const dynamic = 'force-dynamic';

export const GET = publicRoute(async () =>
  sharedFile(await sitemap(), 'application/xml; charset=utf-8'),
);
