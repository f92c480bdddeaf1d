import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { placeOf } from '@/lib/features/events/event';
import { routes } from '@/lib/shared/routes';
import { comingEvents } from '@/lib/site/home/news';
import { EventTime } from './event-time';
import { JoinNow } from './join-now';

/** Where no event is marked as a service, the next of any kind stands in, and is not called one. */
export async function NextService({
  label,
}: {
  label: string;
}): Promise<ReactNode> {
  const events = await comingEvents();
  const event = events?.find(({ service }) => service) ?? events?.[0];
  if (!event)
    return (
      <p className="mt-4 text-base md:mt-6">
        <Link href={routes.contactAbout('Times of worship')} className="link">
          Ask us
        </Link>{' '}
        when we next meet.
      </p>
    );
  const kind = event.service ? label : 'Next gathering';
  return (
    <section aria-label={kind} className="next-service">
      <p className="truncate text-muted">
        <strong className="font-semibold text-gold">{kind}</strong>
        {' · '}
        <bdi>{placeOf(event)}</bdi>
      </p>
      <p className="line-clamp-2 text-xl leading-snug wrap-anywhere">
        <Link
          href={routes.event(event.id)}
          className="link after:absolute after:inset-0"
        >
          <bdi>{event.title}</bdi>
        </Link>
      </p>
      <EventTime when={event.shown} />
      <JoinNow event={event} />
    </section>
  );
}
