import type { ReactNode } from 'react';
import { Breadcrumbs } from '@/components/content/breadcrumbs';
import { Sample } from '@/components/content/sample';
import { Answering } from '@/components/gatherings/answering';
import { buttonClass } from '@/components/ui/button';
import { Fact, Facts } from '@/components/ui/facts';
import { Link } from '@/components/ui/link';
import { LinkedText } from '@/components/ui/linked-text';
import { MemberLink } from '@/components/ui/member-link';
import { Notice } from '@/components/ui/notice';
import { Page, PageHeading } from '@/components/ui/page';
import type { EventView, Occurrence } from '@/lib/features/events/event';
import type { Parish } from '@/lib/platform/content/parishes';
import { readFinder } from '@/lib/platform/library/shelf';
import { routes } from '@/lib/shared/routes';
import { shortAddress } from '@/lib/shared/text/web-address';
import { formatDay } from '@/lib/shared/time/format';
import { EventTime } from './event-time';
import { JoinNow } from './join-now';
import { MembersLink } from './members-link';

const ABOVE = [
  { label: 'Seminary', href: routes.seminary },
  { label: 'Events', href: routes.events },
];

function Dates({
  title,
  dates,
}: {
  title: string;
  dates: Occurrence[];
}): ReactNode {
  return (
    <section>
      <h2 className="mb-3 text-2xl">{title}</h2>
      <ul className="divide-y divide-line border-y border-line">
        {dates.map((when) => (
          <li key={when.date} className="py-3">
            <EventTime when={when} />
          </li>
        ))}
      </ul>
    </section>
  );
}

export async function EventArticle({
  event,
  parish,
}: {
  event: EventView;
  parish?: Parish;
}): Promise<ReactNode> {
  const find = await readFinder();
  const {
    id,
    title,
    description,
    readings,
    rhythm,
    shown,
    upcoming,
    calledOff,
    cancelled,
    online,
    venue,
    address,
    joinUrl,
    membersOnly,
    places,
  } = event;
  const over = upcoming.length === 0;
  const later = calledOff.filter(({ date }) =>
    upcoming.every((listed) => listed.date !== date),
  );
  return (
    <Page width="text">
      <div className="-mt-4 mb-3 text-base print:hidden">
        <Breadcrumbs above={ABOVE} current={title} />
      </div>
      <PageHeading title={<bdi>{title}</bdi>} lead={rhythm} />
      <div className="flex flex-col gap-8">
        {(cancelled || over) && (
          <Notice>
            {cancelled
              ? 'This event has been cancelled.'
              : rhythm
                ? `This series has ended. Its last date was ${formatDay(shown.date)}.`
                : 'This event is over.'}
          </Notice>
        )}
        <JoinNow event={event} />
        <Facts>
          <Fact label={over && rhythm ? 'Last date' : 'When'}>
            <EventTime when={shown} />
          </Fact>
          <Fact label="Where">
            <p className="typed">
              {online ? 'Online' : [venue, address].filter(Boolean).join('\n')}
            </p>
          </Fact>
          {readings && (
            <Fact label="Readings">
              <p className="typed">
                <LinkedText find={find}>{readings}</LinkedText>
              </p>
            </Fact>
          )}
          {places !== null && <Fact label="Places">{places}</Fact>}
          {parish && (
            <Fact label="Parish">
              <Link
                href={routes.parish(parish.id)}
                className="inline-block min-h-11 link"
              >
                {parish.name}
              </Link>
              <Sample when={parish.sample} of="parish" />
            </Fact>
          )}
          {(joinUrl || membersOnly) && (
            <Fact label="Joining link">
              {joinUrl ? (
                <MemberLink href={joinUrl}>{shortAddress(joinUrl)}</MemberLink>
              ) : (
                <MembersLink id={id} />
              )}
            </Fact>
          )}
        </Facts>
        {description && (
          <p className="typed">
            <LinkedText find={find}>{description}</LinkedText>
          </p>
        )}
        {!over && <Answering id={id} cancelled={cancelled} />}
        {!cancelled && !over && (
          <a
            href={routes.eventFile(id)}
            className={buttonClass('primary', 'yields self-start print:hidden')}
          >
            Add to my calendar
          </a>
        )}
        {!cancelled && upcoming.length > 1 && (
          <Dates title="Coming dates" dates={upcoming} />
        )}
        {later.length > 0 && (
          <Dates title="Later cancellations" dates={later} />
        )}
      </div>
    </Page>
  );
}
