import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Page } from '@/components/ui/page';
import { StructuredData } from '@/components/ui/structured-data';
import Prose from '@/content/pages/home.mdx';
import { community } from '@/lib/platform/content/community';
import { pageAt } from '@/lib/platform/content/pages';
import { pageMetadata } from '@/lib/site/seo/metadata';
import { organization } from '@/lib/site/seo/structured-data';

const page = pageAt('/');

export const metadata: Metadata = pageMetadata({
  ...page,
  title: community.name,
});

export default function HomePage(): ReactNode {
  return (
    <Page>
      <StructuredData data={organization()} />
      <div className="prose">
        <Prose />
      </div>
    </Page>
  );
}
