import { Circle, CircleCheck, CircleDot } from 'lucide-react';
import type { ReactNode } from 'react';
import { LedgerPanel } from '@/components/tuition/ledger-panel';
import { Badge } from '@/components/ui/badge';
import { Notice } from '@/components/ui/notice';
import { RecordCard } from '@/components/ui/record-card';
import type { EnrolmentView } from '@/lib/features/studies/view';
import { ERASED_WORDS, STAGE_WORDS } from '@/lib/features/studies/wording';
import { History } from './history';

const MARKS = {
  done: (
    <CircleCheck
      role="img"
      aria-label="Done"
      className="mt-1 shrink-0 text-success"
    />
  ),
  next: (
    <CircleDot
      role="img"
      aria-label="Next"
      className="mt-1 shrink-0 text-gold"
    />
  ),
  later: (
    <Circle
      role="img"
      aria-label="Later"
      className="mt-1 shrink-0 text-muted"
    />
  ),
};

function pathOf({
  stage,
  steps,
}: EnrolmentView): Omit<EnrolmentView['steps'][number], 'id'>[] {
  const admitted = !['unsent', 'applied', 'declined', 'withdrawn'].includes(
    stage,
  );
  return [
    { title: 'Admission', description: '', state: admitted ? 'done' : 'next' },
    ...steps.map((step) =>
      step.state === 'next' && !admitted
        ? { ...step, state: 'later' as const }
        : step,
    ),
    {
      title: 'Certificate',
      description: '',
      state:
        stage === 'awarded' ? 'done' : stage === 'finished' ? 'next' : 'later',
    },
  ];
}

/** One person's way through one program, as either side sees it. Its children are what they can do. */
export function EnrolmentCard({
  enrolment,
  lead,
  path,
  parts,
  children,
}: {
  /** In place of the words for its stage, and of the list of its steps. */
  lead?: ReactNode;
  path?: ReactNode;
  /** Its class, messages and notes. */
  parts: ReactNode;
  enrolment: EnrolmentView;
  children: ReactNode;
}): ReactNode {
  const { programName, stage, own, tuition, balance, certificateErased } =
    enrolment;
  // The rest gives way when the last act is what must be read.
  const place = ['applied', 'reading', 'revising'].includes(stage)
    ? 'order-last'
    : '';
  const words = STAGE_WORDS[stage];
  return (
    <RecordCard
      title={programName}
      badge={
        <Badge tone={stage === 'awarded' ? 'good' : 'info'}>
          {words.label}
        </Badge>
      }
    >
      {lead || (
        <Notice className="print:hidden">
          {
            (certificateErased ? ERASED_WORDS : words)[
              own ? 'student' : 'faculty'
            ]
          }
        </Notice>
      )}
      {path || (
        <ol aria-label="Steps" className="flex flex-col gap-2">
          {pathOf(enrolment).map(({ title, description, state }) => (
            <li key={title} className="flex gap-3">
              {MARKS[state]}
              <div>
                <p className={state === 'next' ? 'font-semibold' : ''}>
                  {title}
                </p>
                {state === 'next' && description && (
                  <p className="text-base text-muted">{description}</p>
                )}
              </div>
            </li>
          ))}
        </ol>
      )}
      {children}
      <div className={`flex flex-col gap-4 empty:hidden print:hidden ${place}`}>
        {parts}
      </div>
      {(tuition || balance !== 0) && (
        <div className={place}>
          <LedgerPanel enrolment={enrolment} />
        </div>
      )}
      {enrolment.entries.length > 0 && <History enrolment={enrolment} />}
    </RecordCard>
  );
}
