'use client';

import type { ReactNode } from 'react';
import { InstallOffer } from '@/components/install/install-offer';
import { Link } from '@/components/ui/link';
import { Section } from '@/components/ui/page';
import { Empty, Failed, Loaded } from '@/components/ui/states';
import { routes } from '@/lib/shared/routes';
import type { Parts, Week } from '@/lib/site/week/schema';
import { useWeek } from '@/lib/site/week/use-week';
import { Items } from './items';
import { Services } from './services';

const MOST_NOTICES = 5;

const NAMES: Record<keyof Parts, string> = {
  services: 'The services',
  answers: 'Your answers',
  announcements: 'The announcements',
  posts: 'The new posts',
  awaiting: 'What awaits you',
  notices: 'Your notices',
  rooms: 'Your unread messages',
};

const more = (href: string, label: string): ReactNode => (
  <Link href={href} className="self-start py-2.5 text-base link print:hidden">
    {label}
  </Link>
);

function Sections({
  week,
  onRetry,
}: {
  week: Week;
  onRetry: () => void;
}): ReactNode {
  /** Left out when all its parts are known to be empty. */
  const section = (
    title: string,
    parts: (keyof Parts)[],
    content: ReactNode,
  ): ReactNode =>
    parts.some((name) => week[name]?.length !== 0) && (
      <Section title={title}>
        {parts
          .filter((name) => !week[name])
          .map((name) => (
            <Failed
              key={name}
              message={`${NAMES[name]} could not be loaded.`}
              onRetry={onRetry}
            />
          ))}
        {content}
      </Section>
    );

  if (Object.values(week).every((part) => part?.length === 0))
    return (
      <>
        <Empty>A quiet week. Nothing is new, and nothing awaits you.</Empty>
        <InstallOffer />
      </>
    );

  const announcements = week.announcements ?? [];
  const rooms = week.rooms ?? [];
  const notices = week.notices ?? [];
  return (
    <>
      {section(
        'Awaiting you',
        ['awaiting'],
        <Items items={week.awaiting ?? []} />,
      )}
      {section(
        'Services and gatherings',
        ['services', 'answers'],
        <>
          <Services
            services={week.services ?? []}
            answers={week.answers ?? []}
          />
          {more(routes.events, 'All events')}
        </>,
      )}
      <InstallOffer />
      {section(
        'Announcements',
        ['announcements'],
        <Items items={announcements} />,
      )}
      {section(
        'Unread',
        ['rooms', 'notices'],
        <>
          <Items items={[...rooms, ...notices.slice(0, MOST_NOTICES)]} />
          {notices.length > 0 && more(routes.notices, 'All your notices')}
        </>,
      )}
      {section(
        'New posts',
        ['posts'],
        <>
          <Items items={week.posts ?? []} />
          {more(routes.blogs, 'All posts')}
        </>,
      )}
    </>
  );
}

export function ThisWeek(): ReactNode {
  const week = useWeek();
  return (
    <Loaded from={week}>
      {(data) => <Sections week={data} onRetry={() => void week.mutate()} />}
    </Loaded>
  );
}
