import type { ReactNode } from 'react';
import { Members } from '@/components/admin/members';
import { PageHeading } from '@/components/ui/page';
import { routes } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

const TITLE = 'Members';

export const metadata = privateMetadata(TITLE, routes.members);

export default function MembersPage(): ReactNode {
  return (
    <>
      <PageHeading title={TITLE} />
      <Members />
    </>
  );
}
