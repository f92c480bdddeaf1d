import { Circle, CircleAlert, CircleCheck, Clock, Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import type { State } from '@/lib/features/classes/timetable';

/** Each has a shape of its own, so that none depends on colour. */
const MARKS = {
  done: [CircleCheck, 'text-success'],
  waiting: [Inbox, 'text-accent'],
  due: [Clock, 'text-gold'],
  overdue: [CircleAlert, 'text-danger'],
  later: [Circle, 'text-muted'],
} as const;

/** Without a label it is only decoration. */
export function StateMark({
  state,
  label,
}: {
  state: State;
  label?: string;
}): ReactNode {
  const [Icon, colour] = MARKS[state];
  return (
    <Icon
      {...(label && { role: 'img', 'aria-label': label })}
      className={`inline-block shrink-0 ${colour}`}
    />
  );
}
