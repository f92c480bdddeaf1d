import { adminRoute } from '@/lib/platform/http/route';
import { reinstateAll } from '@/lib/site/mail-admin';

export const DELETE = adminRoute(({ actor }) => reinstateAll(actor));
