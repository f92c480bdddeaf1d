import type { ReactNode } from 'react';
import { Sample } from '@/components/content/sample';
import { EventCard } from '@/components/events/event-card';
import { ButtonLink, buttonClass } from '@/components/ui/button';
import { Link } from '@/components/ui/link';
import { LinkedText } from '@/components/ui/linked-text';
import { Page, PageHeading, Section } from '@/components/ui/page';
import { RecordList } from '@/components/ui/record-card';
import type { EventView } from '@/lib/features/events/event';
import type { ParishCleric } from '@/lib/features/parishes/clergy';
import type { Headings } from '@/lib/platform/content/headings';
import { mapLink } from '@/lib/platform/content/parish-address';
import type { Parish } from '@/lib/platform/content/parishes';
import { routes } from '@/lib/shared/routes';
import { mailLink } from '@/lib/shared/text/web-address';
import { ParishClergy } from './parish-clergy';

interface ParishArticleProps {
  parish: Parish;
  headings: Headings;
  /** Each is null while it cannot be read. */
  events: EventView[] | null;
  clergy: ParishCleric[] | null;
  /** Whether the site has the page that lists them all. */
  isListed: boolean;
}

function Times({ events }: Pick<ParishArticleProps, 'events'>): ReactNode {
  if (!events)
    return <p>The times cannot be shown just now. Please look again soon.</p>;
  if (events.length === 0)
    return <p>No times are listed here. Please write, and we will tell you.</p>;
  const servicesFirst = events.toSorted(
    (a, b) => Number(b.service) - Number(a.service),
  );
  return (
    <RecordList>
      {servicesFirst.map((event) => (
        <EventCard key={event.id} event={event} />
      ))}
    </RecordList>
  );
}

export function ParishArticle({
  parish,
  headings,
  events,
  clergy,
  isListed,
}: ParishArticleProps): ReactNode {
  const { name, place, address, about, email, sample } = parish;
  const map = mapLink(parish);
  return (
    <Page width="text">
      <PageHeading
        title={<bdi>{name}</bdi>}
        lead={
          (place || sample) && (
            <>
              {place}
              <Sample when={sample} of="parish" />
            </>
          )
        }
      />
      {about && (
        <p className="mb-10 typed">
          <LinkedText>{about}</LinkedText>
        </p>
      )}
      <Section title={headings.parish.worship}>
        <Times events={events} />
      </Section>
      {map && (
        <Section title={headings.parish.place}>
          {address && <p className="typed">{address}</p>}
          <a
            href={map}
            target="_blank"
            rel="noopener noreferrer"
            className={buttonClass('secondary', 'self-start print:hidden')}
          >
            Open a map
          </a>
        </Section>
      )}
      {clergy && clergy.length > 0 && (
        <Section title={headings.parish.clergy}>
          <ParishClergy
            clergy={clergy}
            standings={headings.register.standings}
          />
        </Section>
      )}
      <Section title={headings.parish.write}>
        <p className="flex flex-wrap items-center gap-x-4 gap-y-3">
          {email ? (
            <>
              <a
                href={mailLink(email)}
                className={buttonClass('primary', 'yields')}
              >
                Write to this parish
              </a>
              {/* Spelled out for paper, and for readers with no mail program. */}
              <span className="wrap-anywhere text-muted">{email}</span>
            </>
          ) : (
            <ButtonLink href={routes.contactAbout(name)} className="yields">
              Ask about this parish
            </ButtonLink>
          )}
        </p>
      </Section>
      {isListed && (
        <p className="mt-10 print:hidden">
          <Link href={routes.parishes} className="inline-block min-h-11 link">
            All parishes
          </Link>
        </p>
      )}
    </Page>
  );
}
