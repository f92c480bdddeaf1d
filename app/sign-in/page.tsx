import type { ReactNode } from 'react';
import { FollowLink } from '@/components/session/follow-link';
import { Page, PageHeading } from '@/components/ui/page';
import { routes } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

const TITLE = 'Finish logging in';

export const metadata = privateMetadata(TITLE, routes.signIn);

export default function SignInPage(): ReactNode {
  return (
    <Page width="text">
      <PageHeading title={TITLE} />
      <FollowLink />
    </Page>
  );
}
