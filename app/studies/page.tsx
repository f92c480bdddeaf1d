import type { ReactNode } from 'react';
import { DegreeStatement } from '@/components/content/statements';
import { MembersOnly } from '@/components/session/members-only';
import { MyStudies } from '@/components/studies/my-studies';
import { Page, PageHeading } from '@/components/ui/page';
import { readContent } from '@/lib/platform/content/read';
import { routes } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

const TITLE = 'My Studies';

export const metadata = privateMetadata(TITLE, routes.studies);

export default async function StudiesPage(): Promise<ReactNode> {
  const { community } = await readContent();
  return (
    <MembersOnly title={TITLE} invitation="follow your studies">
      <Page width="list">
        <PageHeading title={TITLE} />
        <MyStudies school={community.name} />
        <div className="mt-8 hidden print:block">
          <DegreeStatement />
        </div>
      </Page>
    </MembersOnly>
  );
}
