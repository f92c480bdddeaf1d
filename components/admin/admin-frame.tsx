'use client';

import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { MembersOnly } from '@/components/session/members-only';
import { Page } from '@/components/ui/page';
import { AdminNavigation } from './admin-navigation';
import { screenAt } from './screens';

/** A screen that is not listed is for administrators. */
export function AdminFrame({ children }: { children: ReactNode }): ReactNode {
  return (
    <MembersOnly
      title="Administration"
      invitation="look after the site"
      admits={screenAt(usePathname())?.needs ?? 'admin'}
    >
      <Page width="list">
        <AdminNavigation />
        {children}
      </Page>
    </MembersOnly>
  );
}
