import { memberRoute } from '@/lib/platform/http/route';
import { attentionOf } from '@/lib/site/attention/server';

export const GET = memberRoute(({ actor }) => attentionOf(actor));
