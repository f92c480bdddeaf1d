import 'server-only';
import type { Event, ItemList } from 'schema-dts';
import type { EventView } from '@/lib/features/events/event';
import { absolute } from '@/lib/platform/config/server';
import type { Community } from '@/lib/platform/content/community';
import { routes } from '@/lib/shared/routes';
import { theUnion } from './structured-data';

/** One event for each address, so a repeating one gives its next date. */
export function eventData(
  { id, title, description, shown, online, venue, address, joinUrl }: EventView,
  community: Community,
): Event {
  const url = absolute(routes.event(id));
  const call = { '@type': 'VirtualLocation', url: joinUrl || url } as const;
  const place = {
    '@type': 'Place',
    name: venue || undefined,
    address: { '@type': 'PostalAddress', name: address },
  } as const;
  const mode = online ? 'Online' : joinUrl ? 'Mixed' : 'Offline';
  return {
    '@type': 'Event',
    url,
    name: title,
    description: description || undefined,
    startDate: shown.start,
    endDate: shown.end,
    eventStatus: shown.cancelled
      ? 'https://schema.org/EventCancelled'
      : 'https://schema.org/EventScheduled',
    eventAttendanceMode: `https://schema.org/${mode}EventAttendanceMode`,
    location: { Online: call, Mixed: [place, call], Offline: place }[mode],
    organizer: theUnion(community),
  };
}

export function eventListData(
  events: EventView[],
  community: Community,
): ItemList {
  return {
    '@type': 'ItemList',
    itemListElement: events.map((event, index) => ({
      '@type': 'ListItem',
      position: index + 1,
      url: absolute(routes.event(event.id)),
      item: eventData(event, community),
    })),
  };
}
