import type { ReactNode } from 'react';
import { OwnProfile } from '@/components/profiles/own-profile';
import { MembersOnly } from '@/components/session/members-only';
import { Page, PageHeading } from '@/components/ui/page';
import { routes } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

const TITLE = 'My Profile';

export const metadata = privateMetadata(TITLE, routes.ownProfile);

export default function OwnProfilePage(): ReactNode {
  return (
    <Page width="text">
      <PageHeading title={TITLE} />
      <MembersOnly invitation="see your profile">
        <OwnProfile />
      </MembersOnly>
    </Page>
  );
}
