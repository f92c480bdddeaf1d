import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Directory } from '@/components/profiles/directory';
import { MembersOnly } from '@/components/session/members-only';
import { Page, PageHeading } from '@/components/ui/page';
import { readContent } from '@/lib/platform/content/read';
import { routes } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

export async function generateMetadata(): Promise<Metadata> {
  const { headings } = await readContent();
  return privateMetadata(headings.directory, routes.directory);
}

export default async function DirectoryPage(): Promise<ReactNode> {
  const title = (await readContent()).headings.directory;
  return (
    <MembersOnly
      title={title}
      invitation="meet the community and see who is online"
    >
      <Page width="list">
        <PageHeading title={title} />
        <Directory />
      </Page>
    </MembersOnly>
  );
}
