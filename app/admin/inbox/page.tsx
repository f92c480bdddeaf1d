import type { ReactNode } from 'react';
import { Inbox } from '@/components/admin/inbox';
import { PageHeading } from '@/components/ui/page';
import { routes } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

const TITLE = 'Inbox';

export const metadata = privateMetadata(TITLE, routes.inbox);

export default function InboxPage(): ReactNode {
  return (
    <>
      <PageHeading title={TITLE} />
      <Inbox />
    </>
  );
}
