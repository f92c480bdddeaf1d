import ICAL from 'ical.js';

/** A feed's events, as a calendar that shares no code with ours reads them. */
export const eventsIn = (feed: unknown) =>
  new ICAL.Component(ICAL.parse(String(feed)))
    .getAllSubcomponents('vevent')
    .map((component) => new ICAL.Event(component));

/** The first dates of one of them, each as its start and end in UTC. */
export function expand(event, count: number) {
  const times = [];
  const iterator = event.iterator();
  for (let next; times.length < count && (next = iterator.next());) {
    const { startDate, endDate } = event.getOccurrenceDetails(next);
    times.push(
      [startDate, endDate].map((time) => time.toJSDate().toISOString()),
    );
  }
  return times;
}
