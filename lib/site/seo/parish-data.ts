import 'server-only';
import type { Church } from 'schema-dts';
import type { EventView } from '@/lib/features/events/event';
import { absolute } from '@/lib/platform/config/server';
import type { Community } from '@/lib/platform/content/community';
import { mapLink } from '@/lib/platform/content/parish-address';
import type { Parish } from '@/lib/platform/content/parishes';
import { routes } from '@/lib/shared/routes';
import { eventData } from './event-data';

export function parishData(
  parish: Parish,
  events: EventView[],
  community: Community,
): Exclude<Church, string> {
  const { id, name, place, address, about } = parish;
  return {
    '@type': 'Church',
    url: absolute(routes.parish(id)),
    name,
    description: about,
    address:
      address || place
        ? {
            '@type': 'PostalAddress',
            streetAddress: address?.replace(/\s*\n\s*/g, ', '),
            addressLocality: place,
          }
        : undefined,
    hasMap: mapLink(parish),
    event:
      events.length > 0
        ? events.map((event) => eventData(event, community))
        : undefined,
  };
}
