'use client';

import type { ReactNode } from 'react';
import { Questions } from '@/components/mentoring/questions';
import { Badge } from '@/components/ui/badge';
import { Checkbox } from '@/components/ui/field';
import { Link } from '@/components/ui/link';
import { LocalTime } from '@/components/ui/local-time';
import { PagedItems } from '@/components/ui/paged-items';
import { RecordCard, RecordList } from '@/components/ui/record-card';
import type { Question } from '@/lib/features/mentoring/schema';
import type { EnrolmentRow } from '@/lib/features/studies/view';
import { STAGE_WORDS } from '@/lib/features/studies/wording';
import { useFields } from '@/lib/platform/browser/use-fields';
import { usePagedApi } from '@/lib/platform/http/use-api';
import { useNudges } from '@/lib/platform/nudges/use-nudges';
import { routes } from '@/lib/shared/routes';

export function FacultyQueue(): ReactNode {
  const filter = useFields({ all: false });
  const { all } = filter.values;
  const list = usePagedApi<EnrolmentRow>('/api/enrolments', {
    show: all ? 'all' : 'queue',
  });
  const questions = usePagedApi<Question>('/api/students/questions');
  useNudges(() => Promise.all([list.refresh(), questions.refresh()]));
  const asked = Boolean(questions.items?.length || questions.error);
  return (
    <RecordList>
      <Checkbox
        label="Show every student, latest first"
        {...filter.checkbox('all')}
      />
      <PagedItems
        list={list}
        empty={
          all
            ? 'Nobody has applied yet.'
            : asked
              ? 'No application or work is waiting.'
              : 'Nobody is waiting for the faculty.'
        }
      >
        {(rows) =>
          rows.map(
            ({
              id,
              fullName,
              programName,
              stage,
              since,
              tuition,
              suspended,
            }) => (
              <RecordCard
                key={id}
                title={
                  <Link href={routes.enrolment(id)} className="link">
                    {fullName}
                  </Link>
                }
                badge={
                  <span className="flex flex-wrap gap-2">
                    {suspended && <Badge tone="bad">Suspended</Badge>}
                    <Badge>{STAGE_WORDS[stage].label}</Badge>
                  </span>
                }
                detail={
                  <>
                    {programName} · since <LocalTime at={since} show="date" />
                    {tuition && ` · tuition ${tuition}`}
                  </>
                }
              />
            ),
          )
        }
      </PagedItems>
      {asked && !all && <Questions list={questions} />}
    </RecordList>
  );
}
