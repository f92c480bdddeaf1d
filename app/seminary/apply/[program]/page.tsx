import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { Breadcrumbs } from '@/components/content/breadcrumbs';
import { Chapter } from '@/components/content/chapter';
import { ProgramsAtAGlance } from '@/components/content/programs-at-a-glance';
import { DegreeStatement } from '@/components/content/statements';
import { Work } from '@/components/content/work';
import { MembersOnly } from '@/components/session/members-only';
import { Application } from '@/components/studies/application';
import { ButtonLink } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { Page, PageHeading } from '@/components/ui/page';
import { markOfTerms } from '@/lib/features/studies/terms';
import type { Program } from '@/lib/platform/content/program-schema';
import { readContent } from '@/lib/platform/content/read';
import { SHIPPED } from '@/lib/platform/content/content';
import { routes } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

export const generateStaticParams = (): { program: string }[] =>
  SHIPPED.programs.map(({ id }) => ({ program: id }));

interface Props {
  params: Promise<{ program: string }>;
}

const ABOVE = [
  { label: 'Seminary', href: routes.seminary },
  { label: 'Apply', href: routes.apply },
];

async function programIn({ params }: Props): Promise<Program> {
  const { programs } = await readContent();
  const { program } = await params;
  return programs.find(({ id }) => id === program) ?? notFound();
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const { id, name } = await programIn(props);
  return privateMetadata(`Apply for ${name}`, routes.applyFor(id));
}

export default async function ApplicationPage(
  props: Props,
): Promise<ReactNode> {
  const program = await programIn(props);
  if (program.retired)
    return (
      <Page width="text">
        <Breadcrumbs above={ABOVE} current={program.name} />
        <PageHeading title={program.name} />
        <Notice
          action={<ButtonLink href={routes.apply}>See our programs</ButtonLink>}
        >
          This program no longer takes applications. If you have applied
          already, your studies go on as before.
        </Notice>
      </Page>
    );
  return (
    <Page width="text">
      <Breadcrumbs above={ABOVE} current={program.name} />
      <Chapter
        page={{
          title: `Apply for ${program.name}`,
          description: program.summary,
        }}
      >
        <ProgramsAtAGlance programs={[program]} />
        <Work program={program.id} />
        <DegreeStatement />
      </Chapter>
      <h2 className="mt-12 mb-5 text-2xl">Your application</h2>
      <MembersOnly invitation="apply">
        <Application program={program.id} shown={markOfTerms(program)} />
      </MembersOnly>
    </Page>
  );
}
