import type { ReactNode } from 'react';
import { Followers } from '@/components/followers/followers';
import { PageHeading } from '@/components/ui/page';
import { routes } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

const TITLE = 'Followers';

export const metadata = privateMetadata(TITLE, routes.followers);

export default function FollowersPage(): ReactNode {
  return (
    <>
      <PageHeading title={TITLE} />
      <Followers />
    </>
  );
}
