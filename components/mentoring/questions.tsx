import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { Link } from '@/components/ui/link';
import { LocalTime } from '@/components/ui/local-time';
import { PagedItems } from '@/components/ui/paged-items';
import { RecordCard } from '@/components/ui/record-card';
import type { Question } from '@/lib/features/mentoring/schema';
import type { PagedList } from '@/lib/platform/http/use-api';
import { routes } from '@/lib/shared/routes';

export function Questions({ list }: { list: PagedList<Question> }): ReactNode {
  return (
    <PagedItems list={list} empty="No message is waiting.">
      {(questions) =>
        questions.map(({ id, name, programName, since }) => (
          <RecordCard
            key={id}
            title={
              <Link href={routes.enrolment(id)} className="link">
                {name}
              </Link>
            }
            badge={<Badge>Message to answer</Badge>}
            detail={
              <>
                {programName} · since <LocalTime at={since} show="date" />
              </>
            }
          />
        ))
      }
    </PagedItems>
  );
}
