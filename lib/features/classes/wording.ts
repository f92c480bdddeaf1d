import { routes } from '@/lib/shared/routes';
import { formatDay } from '@/lib/shared/time/format';
import type { State, Task } from './timetable';

/** As the faculty are told. */
export const STATE_WORDS: Record<State, string> = {
  done: 'Done',
  waiting: 'Waiting on us',
  due: 'Due',
  overdue: 'Overdue',
  later: 'To come',
};

export const hrefOf = (program: string, { kind, id }: Task): string =>
  kind === 'lesson' ? routes.lesson(program, id) : routes.studies;

/** Empty if it has no date, or nothing is left for the student to do. */
export function dueWords({ state, due, extended }: Task): string {
  if (!due || state === 'done' || state === 'waiting') return '';
  const words = state === 'overdue' ? 'Overdue: it was due' : 'Due';
  return `${words} ${formatDay(due)}${extended ? ' (extended)' : ''}`;
}
