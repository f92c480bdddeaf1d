import { adminRoute } from '@/lib/platform/http/route';
import { retryWork, stopWork } from '@/lib/site/jobs/failing';

export const POST = adminRoute(({ actor, id }) => retryWork(actor, id()));

export const DELETE = adminRoute(({ actor, id }) => stopWork(actor, id()));
