'use client';

import { useLinkStatus } from 'next/link';
import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { routes } from '@/lib/shared/routes';

function Opening(): ReactNode {
  const { pending } = useLinkStatus();
  return (
    pending && <span className="ml-2 inline-block text-muted">Loading...</span>
  );
}

interface ProfileLinkProps {
  handle: string;
  className?: string;
  children: ReactNode;
}

export function ProfileLink({
  handle,
  className = '',
  children,
}: ProfileLinkProps): ReactNode {
  return (
    <Link href={routes.profile(handle)} className={`py-2.5 link ${className}`}>
      {children}
      <Opening />
    </Link>
  );
}
