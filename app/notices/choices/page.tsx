import type { ReactNode } from 'react';
import { NoticeChoices } from '@/components/notices/notice-choices';
import { MembersOnly } from '@/components/session/members-only';
import { Page, PageHeading } from '@/components/ui/page';
import { routes } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

const TITLE = 'Email and push';

export const metadata = privateMetadata(TITLE, routes.noticeChoices);

export default function ChoicesPage(): ReactNode {
  return (
    <MembersOnly title={TITLE} invitation="choose how you hear from us">
      <Page width="text">
        <PageHeading title={TITLE} />
        <NoticeChoices />
      </Page>
    </MembersOnly>
  );
}
