import { pageTexts } from '@/components/search/page-texts';
import { searchRoute } from '@/lib/site/search/route';

export const GET = searchRoute(pageTexts);
