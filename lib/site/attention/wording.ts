import { LIMITS } from '@/lib/shared/limits';
import { routes } from '@/lib/shared/routes';
import type { Attention } from './schema';
import { TURNS } from './turns';

const WORK: Record<(typeof TURNS)[number], [title: string, href: string]> = {
  studies: ['Your turn in your studies', routes.studies],
  reports: ['Reports to look at', routes.reports],
  waiting: ['People waiting to join', routes.members],
  inbox: ['Messages to answer', routes.inbox],
  faculty: ['Applications and work to read', routes.faculty],
  payments: ['Payments that fit no student', routes.payments],
  failing: ['Work that the site could not finish', routes.failingWork],
};

/** Each kind of work of which some is waiting. */
export const turnsIn = (
  attention: Attention,
): Record<'title' | 'href' | 'count', string>[] =>
  TURNS.filter((name) => attention[name] > 0).map((name) => {
    const [[title, href], count] = [WORK[name], attention[name]];
    const more = count < LIMITS.listPage ? '' : '+';
    return { title, href, count: count + more };
  });
