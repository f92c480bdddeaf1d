import type { ReactNode } from 'react';
import { EventTime } from '@/components/events/event-time';
import { Link } from '@/components/ui/link';
import { MemberLink } from '@/components/ui/member-link';
import type { Meeting } from '@/lib/features/classes/schema';
import { formatDay } from '@/lib/shared/time/format';

export function MeetingLine({
  meeting,
  children,
}: {
  meeting: Meeting;
  children?: ReactNode;
}): ReactNode {
  const {
    title,
    href,
    shown,
    rhythm,
    online,
    address,
    joinUrl,
    calledOff,
    upcoming,
  } = meeting;
  return (
    <li className="flex flex-col items-start">
      <Link dir="auto" href={href} className="py-2 link">
        {title}
      </Link>
      <EventTime when={shown} />
      <p className="text-base text-muted">
        {[rhythm, !online && address].filter(Boolean).join(' · ')}
      </p>
      {calledOff.length > 0 && (
        <p className="text-base text-danger">
          Not on {calledOff.map(({ date }) => formatDay(date)).join('; ')}
        </p>
      )}
      {joinUrl && upcoming.length > 0 && !shown.cancelled && (
        <MemberLink href={joinUrl}>
          <span className="block py-2">Join the call</span>
        </MemberLink>
      )}
      {children}
    </li>
  );
}
