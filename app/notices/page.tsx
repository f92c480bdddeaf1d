import type { ReactNode } from 'react';
import { NoticeList } from '@/components/notices/notice-list';
import { MembersOnly } from '@/components/session/members-only';
import { ButtonLink } from '@/components/ui/button';
import { Page, PageHeading } from '@/components/ui/page';
import { routes } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

const TITLE = 'Notices';

export const metadata = privateMetadata(TITLE, routes.notices);

export default function NoticesPage(): ReactNode {
  return (
    <MembersOnly title={TITLE} invitation="see your notices">
      <Page width="text">
        <PageHeading title={TITLE}>
          <ButtonLink look="secondary" href={routes.noticeChoices}>
            Email and push
          </ButtonLink>
        </PageHeading>
        <NoticeList />
      </Page>
    </MembersOnly>
  );
}
