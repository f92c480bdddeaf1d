import type { ReactNode } from 'react';
import { AccountScreen } from '@/components/account/account-screen';
import { Page, PageHeading } from '@/components/ui/page';
import { routes } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

const TITLE = 'Your account';

export const metadata = privateMetadata(TITLE, routes.account);

export default function AccountPage(): ReactNode {
  return (
    <Page width="text">
      <PageHeading title={TITLE} />
      <AccountScreen />
    </Page>
  );
}
