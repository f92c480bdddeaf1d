import type { ReactNode } from 'react';
import { MailScreen } from '@/components/mail/mail-screen';
import { PageHeading } from '@/components/ui/page';
import { routes } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

const TITLE = 'Email';

export const metadata = privateMetadata(TITLE, routes.mail);

export default function MailPage(): ReactNode {
  return (
    <>
      <PageHeading title={TITLE} />
      <MailScreen />
    </>
  );
}
