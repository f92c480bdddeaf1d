import 'server-only';
import { enquiries } from '@/lib/features/contact/records';
import { reports } from '@/lib/features/reports/records';
import { seminaryTurns } from '@/lib/features/studies/lists';
import { stripePayments } from '@/lib/features/tuition/records';
import type { Actor } from '@/lib/platform/identity/schema';
import { membersWith } from '@/lib/platform/identity/standing';
import { listEvents } from '@/lib/platform/jobs/queues';
import { LIMITS } from '@/lib/shared/limits';
import type { Paged } from '@/lib/shared/paging';
import { unreadNotices } from '@/lib/site/notices/list';
import type { Attention } from './schema';

const count = async (page: Promise<Paged<unknown>>): Promise<number> =>
  (await page).items.length;

export async function attentionOf(actor: Actor): Promise<Attention> {
  const admin = actor.role === 'admin';
  const [unread, turns, inbox, reported, waiting, failing, payments] =
    await Promise.all([
      unreadNotices(actor),
      seminaryTurns(actor),
      admin ? count(enquiries.page('byState', { handled: false })) : 0,
      admin ? count(reports.page('all', {})) : 0,
      admin ? membersWith('status', 'pending') : [],
      admin ? listEvents('failingKey', LIMITS.listPage) : [],
      admin ? count(stripePayments.page('in', { state: 'waiting' })) : 0,
    ]);
  return {
    ...turns,
    notices: unread.length,
    inbox,
    reports: reported,
    waiting: waiting.length,
    failing: failing.length,
    payments,
  };
}
