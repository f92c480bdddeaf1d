import 'server-only';
import {
  type ChurchEvent,
  describeRepeat,
  placeOf,
} from '@/lib/features/events/event';
import { viewOf } from '@/lib/features/events/published';
import { events } from '@/lib/features/events/records';
import { routes } from '@/lib/shared/routes';
import type { Doc } from '../engine/word-index';
import type { Source } from '../source';
import { changedKeyAt, pagesOf } from './changed';

const DAY = new Intl.DateTimeFormat('en-US', {
  dateStyle: 'full',
  timeZone: 'UTC',
});

/** Its joining link is left out, since that may be for members. */
function docOf(event: ChurchEvent): Doc {
  const { id, title, description, date, repeat, until } = event;
  const first = Date.parse(date) || 0;
  const isOnce = repeat === 'once';
  return {
    id,
    at: isOnce ? first : Date.parse(until || '9999-12-31') || 0,
    title,
    text: [
      description,
      event.readings,
      isOnce ? DAY.format(first) : describeRepeat(repeat, date),
      placeOf(event),
      !event.online && event.venue && event.address,
      event.service && 'Service of worship',
    ]
      .filter(Boolean)
      .join(' · '),
  };
}

async function* docsOf(
  query: 'ending' | 'changed',
  from?: string,
): AsyncGenerator<Doc[]> {
  for await (const page of pagesOf((at) => events.page(query, at), from))
    yield page.map(docOf);
}

export const eventSource: Source = {
  key: 'events',
  kind: 'event',
  all: () => docsOf('ending'),
  since: (time) => docsOf('changed', changedKeyAt(time)),
  read: async (ids) =>
    (await events.readMany(ids)).map((event) => {
      const { label, cancelled } = viewOf(event, 1).shown;
      return {
        doc: docOf(event),
        shown: {
          url: routes.event(event.id),
          detail: cancelled || event.cancelled ? `Cancelled: ${label}` : label,
        },
      };
    }),
};
