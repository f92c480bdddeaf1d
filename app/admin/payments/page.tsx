import type { ReactNode } from 'react';
import { StrayPayments } from '@/components/tuition/stray-payments';
import { PageHeading } from '@/components/ui/page';
import { routes } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

const TITLE = 'Payments';

export const metadata = privateMetadata(TITLE, routes.payments);

export default function PaymentsPage(): ReactNode {
  return (
    <>
      <PageHeading
        title={TITLE}
        lead="Money that Stripe has taken, and that is in no student’s ledger."
      />
      <StrayPayments />
    </>
  );
}
