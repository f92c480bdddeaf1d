import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { CaughtMail } from '@/components/mail/caught-mail';
import { Page, PageHeading } from '@/components/ui/page';
import { Empty } from '@/components/ui/states';
import { settings } from '@/lib/platform/config/server';
import { readCaught } from '@/lib/platform/mail/caught';
import { routes } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

const TITLE = 'Mailbox';

export const dynamic = 'force-dynamic';
export const metadata = privateMetadata(TITLE, routes.caughtMail);

export default async function MailboxPage({
  searchParams,
}: {
  searchParams: Promise<{ open?: string }>;
}): Promise<ReactNode> {
  const { backend, mailbox } = settings();
  if (backend !== 'local') notFound();
  return (
    <Page width="list">
      <PageHeading
        title={TITLE}
        lead="What this copy would have sent. A real site has no such page."
      />
      {mailbox ? (
        <CaughtMail
          all={readCaught(mailbox)}
          open={(await searchParams).open}
        />
      ) : (
        <Empty>SMTP_URL is set, so email goes to that server instead.</Empty>
      )}
    </Page>
  );
}
