import type { ReactNode } from 'react';
import type { ChurchEvent } from '@/lib/features/events/event';
import { joiningOf } from '@/lib/features/events/published';
import { JoinWhenOpen } from './join-when-open';

/** The main action of an event that is about to begin or under way, if it has a link. */
export function JoinNow({ event }: { event: ChurchEvent }): ReactNode {
  const joining = joiningOf(event);
  if (joining.windows.length === 0) return null;
  return <JoinWhenOpen id={event.id} title={event.title} drawn={joining} />;
}
