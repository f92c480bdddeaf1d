import type { ReactNode } from 'react';
import { VisitorForm } from '@/components/prayer/visitor-form';
import { Link } from '@/components/ui/link';
import { Page, PageHeading } from '@/components/ui/page';
import { PRAYER_LIMITS } from '@/lib/features/prayer/limits';
import { routes } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

const TITLE = 'Ask for prayers';

export const metadata = privateMetadata(TITLE, routes.askForPrayer);

export default function AskForPrayerPage(): ReactNode {
  return (
    <Page width="text">
      <PageHeading
        title={TITLE}
        lead="Whoever you are, our clergy will gladly pray for you."
      />
      <p className="mb-6">
        Only the clergy read your request. If none of them has an account here,
        our administrators read it and pass it on. It is deleted after{' '}
        {PRAYER_LIMITS.openDays} days. If you would like an answer,{' '}
        <Link href={routes.contact} className="link">
          send us a message
        </Link>{' '}
        instead.
      </p>
      <VisitorForm />
    </Page>
  );
}
