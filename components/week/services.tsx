import type { ReactNode } from 'react';
import { EventTime } from '@/components/events/event-time';
import { JoinWhenOpen } from '@/components/events/join-when-open';
import { CitedText } from '@/components/library/cited-text';
import { Badge } from '@/components/ui/badge';
import { Link } from '@/components/ui/link';
import { type Answer, besides, type Service } from '@/lib/site/week/schema';
import { Items } from './items';

interface ServicesProps {
  services: Service[];
  answers: Answer[];
}

export function Services({ services, answers }: ServicesProps): ReactNode {
  return (
    <>
      {services.map(
        ({ event, href, title, detail, when, readings, joining }) => {
          const answer = answers.find((each) => each.href === href);
          return (
            <article
              key={href}
              className="flex flex-col gap-2 card p-4 wrap-anywhere sm:p-5"
            >
              <h3 dir="auto" className="text-xl">
                <Link href={href} className="link">
                  {title}
                </Link>
              </h3>
              <p>
                <EventTime when={when} />
                <bdi className="text-base text-muted">{detail}</bdi>
              </p>
              {readings && (
                <p className="typed">
                  Readings: <CitedText>{readings}</CitedText>
                </p>
              )}
              {answer && <Badge tone="good">{answer.words}</Badge>}
              {joining && (
                <JoinWhenOpen id={event} title={title} drawn={joining} />
              )}
            </article>
          );
        },
      )}
      <Items items={besides(answers, services)} />
    </>
  );
}
