import type { ReactNode } from 'react';
import { Directory } from '@/components/profiles/directory';
import { MembersOnly } from '@/components/session/members-only';
import { Page, PageHeading } from '@/components/ui/page';
import { routes } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

const TITLE = 'The Union Community';

export const metadata = privateMetadata(TITLE, routes.directory);

export default function DirectoryPage(): ReactNode {
  return (
    <MembersOnly
      title={TITLE}
      invitation="meet the community and see who is online"
    >
      <Page width="list">
        <PageHeading title={TITLE} />
        <Directory />
      </Page>
    </MembersOnly>
  );
}
