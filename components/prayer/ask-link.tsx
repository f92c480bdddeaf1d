import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { routes } from '@/lib/shared/routes';

export function AskLink(): ReactNode {
  return (
    <p className="mt-8 text-muted">
      Anyone can{' '}
      <Link href={routes.askForPrayer} className="link">
        ask the clergy for prayers
      </Link>
      , with no account.
    </p>
  );
}
