import { adminRoute } from '@/lib/platform/http/route';
import { removeSampleContent } from '@/lib/site/getting-started/sample-content';

export const DELETE = adminRoute(({ actor }) => removeSampleContent(actor));
