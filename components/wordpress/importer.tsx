import type { ReactNode } from 'react';
import { Button, ButtonLink } from '@/components/ui/button';
import { FileButton } from '@/components/ui/file-button';
import { ButtonRow, ErrorSummary } from '@/components/ui/form';
import { News } from '@/components/ui/news';
import { Notice } from '@/components/ui/notice';
import { Section } from '@/components/ui/page';
import { skippedIn } from '@/lib/features/wordpress/plan';
import { reportLine } from '@/lib/features/wordpress/run';
import type { AuthorRow } from '@/lib/features/wordpress/schema';
import { useImport } from '@/lib/features/wordpress/use-import';
import { routes } from '@/lib/shared/routes';
import { PlanView } from './plan-view';
import { Progress } from './progress';
import { Remarks, SkippedList } from './remarks';

interface ImporterProps {
  /** Authors from earlier imports. */
  known: AuthorRow[];
  onChange: () => unknown;
}

export default function Importer({
  known,
  onChange,
}: ImporterProps): ReactNode {
  const work = useImport(onChange);
  const { stage } = work;

  if (stage.name === 'reading')
    return (
      <Section title="Reading the file">
        <Progress done={stage.percent} total={100}>
          {stage.percent}% read. Nothing is being changed.
        </Progress>
      </Section>
    );

  if (stage.name === 'choosing')
    return (
      <Section title="Choose the export file">
        <ErrorSummary error={stage.error} />
        {work.unfinished && (
          <Notice>
            The import of {work.unfinished} has not finished. Choose that file
            again, with its pictures, and it will go on from where it stopped.
          </Notice>
        )}
        <p>
          In WordPress, choose <strong>Tools</strong>, then{' '}
          <strong>Export</strong>, and download <strong>All content</strong>.
          You will see what will happen before anything is changed.
        </p>
        <ButtonRow>
          <FileButton accept=".xml,.wxr,text/xml" onChoose={work.choose}>
            {(open) => <Button onClick={open}>Choose the file</Button>}
          </FileButton>
        </ButtonRow>
      </Section>
    );

  if (stage.name === 'planned')
    return <PlanView plan={stage.plan} known={known} work={work} />;

  return (
    <Section title="The import has finished">
      <News tone="success">{reportLine(stage.report)}</News>
      <SkippedList
        skipped={[...stage.report.skipped, ...skippedIn(stage.plan)]}
        open={stage.report.skipped.length > 0}
      />
      <Remarks plan={stage.plan} />
      <ButtonRow>
        <ButtonLink href={routes.blogs}>See the posts</ButtonLink>
        {stage.report.pages > 0 && (
          <ButtonLink look="secondary" href={routes.pages}>
            See the pages
          </ButtonLink>
        )}
        <Button look="secondary" onClick={work.reset}>
          Import another file
        </Button>
      </ButtonRow>
    </Section>
  );
}
