import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { Button } from '@/components/ui/button';
import { ButtonRow, ErrorSummary } from '@/components/ui/form';
import { Section } from '@/components/ui/page';
import { type Plan, skippedIn } from '@/lib/features/wordpress/plan';
import type { AuthorRow } from '@/lib/features/wordpress/schema';
import { postsToDo, summaryOf } from '@/lib/features/wordpress/summary';
import {
  type UploadedFile,
  uploadsAmong,
} from '@/lib/features/wordpress/uploads/uploads';
import type { Import } from '@/lib/features/wordpress/use-import';
import { AuthorChoices, type Choices } from './author-choices';
import { PictureChoice } from './picture-choice';
import { Progress } from './progress';
import { Remarks, SkippedList } from './remarks';

interface PlanViewProps {
  plan: Plan;
  known: AuthorRow[];
  work: Import;
}

export function PlanView({ plan, known, work }: PlanViewProps): ReactNode {
  const [files, setFiles] = useState<UploadedFile[]>([]);
  const [choices, setChoices] = useState<Choices>(new Map());
  const uploads = useMemo(() => uploadsAmong(files, plan), [files, plan]);
  const { progress, running } = work;
  const hasBegun = Boolean(progress);
  // The button that was pressed has gone, and the page may be much shorter.
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => top.current?.focus(), [hasBegun]);

  const members = new Map([...choices].map(([id, { uid }]) => [id, uid]));
  const start = (): Promise<void> => work.start(uploads, members);
  const another = (
    <Button look="secondary" onClick={work.reset}>
      Choose another file
    </Button>
  );

  if (progress)
    return (
      <Section title={running ? 'Importing' : 'The import has stopped'}>
        <div ref={top} tabIndex={-1} className="scroll-my-32 outline-none">
          <Progress {...progress}>
            {progress.total > 0
              ? `${progress.done.toLocaleString('en-US')} of ${progress.total.toLocaleString('en-US')} done. `
              : ''}
            {running ? 'Keep this page open.' : 'Nothing is lost.'}
          </Progress>
        </div>
        <ErrorSummary error={work.error} />
        <ButtonRow>
          <Button
            look={running ? 'secondary' : 'primary'}
            onClick={running ? work.stop : start}
          >
            {running ? 'Stop' : 'Continue'}
          </Button>
          {!running && another}
        </ButtonRow>
      </Section>
    );

  const hasPictures = plan.posts.some(
    ({ standing, pictures }) =>
      (standing === 'new' || standing === 'lacking') && pictures.length > 0,
  );
  return (
    <Section title="What will happen">
      <div ref={top} tabIndex={-1} className="scroll-my-32 outline-none">
        <p className="wrap-anywhere">From {plan.survey.name || 'this file'}:</p>
        <ul aria-live="polite" className="mt-2 list-disc space-y-1 pl-6">
          {summaryOf(plan, uploads).map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      </div>
      <SkippedList skipped={skippedIn(plan)} />
      <Remarks plan={plan} />
      {hasPictures && (
        <PictureChoice
          chosen={files.length}
          onAdd={(more) => setFiles((before) => [...before, ...more])}
        />
      )}
      <AuthorChoices
        plan={plan}
        known={known}
        choices={choices}
        onChange={setChoices}
      />
      <ButtonRow>
        {postsToDo(plan, uploads).length > 0 && (
          <Button onClick={start}>Import</Button>
        )}
        {another}
      </ButtonRow>
    </Section>
  );
}
