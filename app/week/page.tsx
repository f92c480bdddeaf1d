import type { ReactNode } from 'react';
import { MembersOnly } from '@/components/session/members-only';
import { Page, PageHeading } from '@/components/ui/page';
import { ThisWeek } from '@/components/week/this-week';
import { routes } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

const TITLE = 'This week';

export const metadata = privateMetadata(TITLE, routes.week);

export default function WeekPage(): ReactNode {
  return (
    <MembersOnly title={TITLE} invitation="see what the week holds for you">
      <Page width="list">
        <PageHeading title={TITLE} />
        <ThisWeek />
      </Page>
    </MembersOnly>
  );
}
