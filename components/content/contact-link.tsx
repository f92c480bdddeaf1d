import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { routes } from '@/lib/shared/routes';

interface ContactLinkProps {
  /** Begins the message. */
  subject?: string;
  children: ReactNode;
}

export function ContactLink({
  subject,
  children,
}: ContactLinkProps): ReactNode {
  return (
    <Link href={subject ? routes.contactAbout(subject) : routes.contact}>
      {children}
    </Link>
  );
}
